interface Trouble {
  command: string;
  host?: string;
  status: string;
  log: string;
}

const CURES: [RegExp, string][] = [
  [/invalid active developer path/, "Xcode's tools are missing or out of date. Run: xcode-select --install"],
  [
    /No developer tools were found/,
    "Xcode's tools are not installed. From a desktop login, run: xcode-select --install",
  ],
  [
    /not agreed to the Xcode|Agreeing to the Xcode/,
    "Xcode's licence has not been accepted. Run: sudo xcodebuild -license accept",
  ],
  [
    /unable to find utility/,
    'The selected developer folder has no Swift. Check DEVELOPER_DIR and `xcode-select -p`.',
  ],
];

/** Says why a toolchain does not work and, for each of xcrun's known troubles, what to do. */
export function describeTrouble({ command, host, status, log }: Trouble): string {
  const cure = CURES.find(([symptom]) => symptom.test(log))?.[1];
  const heading = `\`${command}\` gave no version${host ? ` on ${host}` : ''} (${status}).`;
  return [heading, log.trim(), cure].filter(Boolean).join('\n');
}
