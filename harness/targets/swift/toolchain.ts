import { join } from 'shlex';
import { packagePath } from '../../package-root.ts';
import { here } from '../../places/local.ts';
import type { Place } from '../../places/place.ts';
import { remote } from '../../places/remote.ts';
import { run } from '../../places/run.ts';
import { CannotCheck } from '../../problem.ts';
import { describeTrouble } from './troubles.ts';

export interface Toolchain {
  place: Place;
  /** Sets up a script that uses `swift` and `swiftc`. */
  prelude: string;
  /** The commands, quoted. */
  swift: string;
  swiftc: string;
  /** Defines the shell function `llvm`, which runs one of the LLVM tools that came with this compiler. */
  llvm: string;
  /** Tells apart any two toolchains whose builds may differ. */
  identity: string;
  /** For reports: `Swift 6.1.2 on macOS 15.5 (24F74)`. */
  runtime: string;
  /** On a Mac, the newest macOS that it can both build for and run. */
  macOS?: string;
}

/** Finds `xcrun swift`, or else `swift` on PATH, or else unpacks one from Debian's packages. */
export async function findToolchain(host?: string): Promise<Toolchain> {
  const place = host === undefined ? here : remote(host);
  let toolchain = await survey(place, '');
  if (!toolchain && place === here) {
    toolchain = await survey(place, `PATH=${join([await unpackSwift()])}:$PATH`);
  }
  if (toolchain) return toolchain;
  throw new CannotCheck(
    `Neither xcrun nor swift is on the PATH of ${host}. On a Mac, run: xcode-select --install`,
  );
}

// An inherited SDKROOT, as in an Xcode build phase, would make xcrun build for a phone.
const XCRUN_PRELUDE = 'unset SDKROOT';

// Swift 6.0's driver crashes in a temporary folder whose path is not ASCII.
const ASCII_TMPDIR = `[ -z "$(printf %s "$TMPDIR" | LC_ALL=C tr -d ' -~')" ] || TMPDIR=/tmp`;

// Those on PATH may be of another version, which cannot read this compiler's profiles.
const OWN_LLVM = `resources=$(swiftc -print-target-info | sed -n 's/.*"runtimeResourcePath": "\\(.*\\)".*/\\1/p')
llvm() { PATH=$resources/../../bin:$PATH "$@"; }`;

const SURVEY = `
${ASCII_TMPDIR}
if command -v xcrun; then ${XCRUN_PRELUDE}; xcrun=xcrun; else xcrun=; command -v swift || exit 0; fi
if command -v sw_vers >/dev/null; then
  echo "$(sw_vers -productName) $(sw_vers -productVersion) ($(sw_vers -buildVersion))"
else
  (. /etc/os-release && echo "$PRETTY_NAME") 2>/dev/null || uname -sr
fi
$xcrun swift --version || exit
[ -z "$xcrun" ] || echo "SDK $(xcrun --show-sdk-version 2>/dev/null)"`;

async function survey(place: Place, path: string): Promise<Toolchain | undefined> {
  const { succeeded, status, output, log } = await run(place, { script: `${path}${SURVEY}` });
  if (succeeded && output === '') return undefined;
  const [tool, os] = output.split('\n');
  const launcher = tool.endsWith('xcrun') ? 'xcrun ' : '';
  const version = /Swift version (\S+)/.exec(output)?.[1];
  if (!succeeded || version === undefined) {
    throw new CannotCheck(
      describeTrouble({ command: `${launcher}swift --version`, host: place.host, status, log }),
    );
  }
  return {
    place,
    prelude: `${path}\n${launcher && XCRUN_PRELUDE}\n${ASCII_TMPDIR}\nexport SWIFT_BACKTRACE=enable=no NO_COLOR=1`,
    swift: `${launcher}swift`,
    swiftc: `${launcher}swiftc`,
    llvm: launcher ? 'llvm() { xcrun "$@"; }' : OWN_LLVM,
    identity: output,
    runtime: `Swift ${version} on ${os}${place.host ? ` at ${place.host}` : ''}`,
    macOS: deploymentTarget(output),
  };
}

/** The system may be newer than Xcode's SDK, and a target above the SDK's is an error. */
function deploymentTarget(survey: string): string | undefined {
  const system = /^macOS ([\d.]+)/m.exec(survey)?.[1];
  const sdk = /^SDK ([\d.]+)/m.exec(survey)?.[1];
  return system && sdk && sdk.localeCompare(system, 'en', { numeric: true }) < 0 ? sdk : system;
}

async function unpackSwift(): Promise<string> {
  const { succeeded, output, log } = await run(here, {
    script: join(['sh', packagePath('scripts', 'get-swift')]),
    // It takes a minute or more, once, and says so. Its complaints come back in the error.
    onLog: (text) => process.stderr.write(text.match(/^get-swift: .*\n/gm)?.join('') ?? ''),
  });
  if (!succeeded) throw new CannotCheck(log.replace(/^get-swift: .*\n/gm, '').trim());
  return output.trim();
}
