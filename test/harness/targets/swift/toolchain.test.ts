import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execaSync } from 'execa';
import { quote } from 'shlex';
import { expect, test } from 'vitest';
import { truthOf } from '../../../../harness/targets/swift/inquiries.ts';
import { findToolchain } from '../../../../harness/targets/swift/toolchain.ts';
import { folderWith, setEnvironment } from '../../../scratch.ts';
import { distances, problemsOf } from '../ask.ts';
import { builtFrom } from './built.ts';

const PATH = execaSync('sh', ['scripts/with-swift', 'printenv', 'PATH']).stdout;

function putOnPath(scripts: Record<string, string>): string {
  const folder = folderWith(
    Object.fromEntries(Object.entries(scripts).map(([name, body]) => [name, `#!/bin/sh\n${body}\n`])),
  );
  setEnvironment('PATH', `${folder}:${PATH}`);
  return folder;
}

test('where there is an xcrun, the real Swift is reached only through it, from folders of any name', async () => {
  const folder = putOnPath({
    xcrun: `[ -z "$SDKROOT" ] || exit 90
      case $1 in swift | swiftc) ;; --show-sdk-version) exit ;; *) exit 91 ;; esac
      echo "$*" >>"$0.log"
      PATH=${quote(PATH)} exec "$@"`,
    'josé/.keep': '',
    swift: 'exit 92',
    swiftc: 'exit 93',
  });
  setEnvironment('SDKROOT', '/iPhoneOS.sdk');
  setEnvironment('XDG_CACHE_HOME', join(folder, 'josé'));
  setEnvironment('TMPDIR', join(folder, 'josé'));
  const program = await builtFrom({ 'A.swift': '' }, 'a.count');
  expect(await distances(program, ['ab', ''])).toEqual(['2']);
  // This xcrun knows no other tools.
  expect(await program.coverage()).toEqual({
    unmeasured: 'llvm-profdata is missing from the toolchain, or failed',
  });
  expect(readFileSync(join(folder, 'xcrun.log'), 'utf8').trim().split('\n').sort()).toEqual([
    'swift --version',
    expect.stringMatching(/^swiftc -O .* \.\/A\.swift .*-o .*\/program$/),
    expect.stringMatching(/^swiftc -O .* -emit-module /),
  ]);
});

test("Apple's version lines and sw_vers make the runtime, and tell builds apart", async () => {
  const onMac = (version: string) => {
    putOnPath({
      xcrun: `[ "$1" = swift ] || { echo 14.5; exit; }
        printf 'swift-driver version: 1.90.11.1 ' >&2
        echo 'Apple Swift version 5.10 (swiftlang-5.10.0.13 clang-1500.3.9.4)'
        echo 'Target: arm64-apple-macosx14.0'`,
      sw_vers: `case $1 in -productName) echo macOS ;; -productVersion) echo ${version} ;; -buildVersion) echo 23F79 ;; esac`,
    });
    return findToolchain();
  };
  const [older, newer] = [await onMac('14.5'), await onMac('14.6')];
  expect(older).toMatchObject({ runtime: 'Swift 5.10 on macOS 14.5 (23F79)', macOS: '14.5' });
  // The SDK's version is the ceiling.
  expect([newer.macOS, (await onMac('14.4.1')).macOS, (await onMac('14.10')).macOS]).toEqual([
    '14.5',
    '14.4.1',
    '14.5',
  ]);
  expect(newer.identity).not.toBe(older.identity);
});

const LICENCE = "Xcode's licence has not been accepted. Run: sudo xcodebuild -license accept";

test.each([
  [
    'xcrun: error: invalid active developer path (/Library/Developer/CommandLineTools)',
    1,
    "Xcode's tools are missing or out of date. Run: xcode-select --install",
  ],
  [
    'xcode-select: note: No developer tools were found, requesting install.',
    1,
    "Xcode's tools are not installed. From a desktop login, run: xcode-select --install",
  ],
  ['You have not agreed to the Xcode license agreements.', 69, LICENCE],
  ['Agreeing to the Xcode/iOS license requires admin privileges.', 69, LICENCE],
  [
    'xcrun: error: unable to find utility "swift", not a developer tool or in PATH',
    72,
    'The selected developer folder has no Swift. Check DEVELOPER_DIR and `xcode-select -p`.',
  ],
])('"%s" gets its cure', async (complaint, status, cure) => {
  putOnPath({ xcrun: `echo ${quote(complaint)} >&2; exit ${status}` });
  expect(await problemsOf(findToolchain())).toEqual([
    { message: `\`xcrun swift --version\` gave no version (exit status ${status}).\n${complaint}\n${cure}` },
  ]);
});

test('a tool that succeeds without being Swift is not taken for it', async () => {
  putOnPath({ xcrun: 'true' });
  expect(await problemsOf(findToolchain())).toEqual([
    { message: '`xcrun swift --version` gave no version (exit status 0).' },
  ]);
});

test.each([
  ['coloured', `s/^\\(.*: \\)error: \\(.*\\)/\x1B[1m\\1\x1B[0;1;31merror: \x1B[1;39m\\2\x1B[0m/`],
  ["in Swift Build's form", 's/^\\(.*\\): error: /error: \\1 /'],
])('an error that is %s keeps its file and line', async (_, edit) => {
  const swiftc = execaSync('sh', ['-c', 'command -v swiftc'], { env: { PATH } }).stdout;
  putOnPath({
    swiftc: `said=$(${quote(swiftc)} "$@" 2>&1) || { echo "$said" | sed ${quote(edit)}; exit 1; }`,
  });
  const sources = { 'A.swift': '\nfunc distance(_ a: String, _ b: String) -> Int { a }' };
  expect(await problemsOf(builtFrom(sources))).toEqual([
    {
      message: expect.stringMatching(/^cannot convert return .* 'Int'$/),
      location: { file: expect.stringMatching(/A.swift$/), line: 2 },
    },
  ]);
});

test('a compiler that breaks down is not taken to have answered, then or later', async () => {
  const folder = putOnPath({
    xcrun: `if [ "$1" = swiftc ] && mkdir "$0.failed"; then echo 'error: No space left on device'; exit 1; fi
      PATH=${quote(PATH)} exec "$@"`,
  });
  setEnvironment('XDG_CACHE_HOME', folder);
  const toolchain = await findToolchain();
  await expect(truthOf(toolchain, ['os(iOS)'])).rejects.toThrow('No space left on device');
  expect([...(await truthOf(toolchain, ['os(iOS)']))]).toEqual([['os(iOS)', false]]);
});
