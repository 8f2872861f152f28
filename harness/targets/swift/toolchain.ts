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
  /** Tells apart any two toolchains whose builds may differ. */
  identity: string;
  /** For reports: `Swift 6.1.2 on macOS 15.5 (24F74)`. */
  runtime: string;
  /** The version of macOS, if it is a Mac. */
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

const SURVEY = `
if command -v xcrun; then ${XCRUN_PRELUDE}; xcrun=xcrun; else xcrun=; command -v swift || exit 0; fi
if command -v sw_vers >/dev/null; then
  echo "$(sw_vers -productName) $(sw_vers -productVersion) ($(sw_vers -buildVersion))"
else
  (. /etc/os-release && echo "$PRETTY_NAME") 2>/dev/null || uname -sr
fi
$xcrun swift --version`;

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
    prelude: `${path}\n${launcher && XCRUN_PRELUDE}\nexport SWIFT_BACKTRACE=enable=no`,
    swift: `${launcher}swift`,
    swiftc: `${launcher}swiftc`,
    identity: output,
    runtime: `Swift ${version} on ${os}${place.host ? ` at ${place.host}` : ''}`,
    macOS: /^macOS ([\d.]+)/.exec(os)?.[1],
  };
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
