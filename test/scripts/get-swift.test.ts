/** The download itself takes gigabytes, so it is left to a fresh machine's first `make`. */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa, execaSync } from 'execa';
import { quote } from 'shlex';
import { expect, test } from 'vitest';
import { findToolchain } from '../../harness/targets/swift/toolchain.ts';
import { problemsOf } from '../harness/targets/ask.ts';
import { folderWith, setEnvironment, until } from '../scratch.ts';

const FOLDER = 'edit-parity/swift-debian13';
const BARE_PATH = '/usr/bin:/bin';
const hasSystemSwift = existsSync('/usr/bin/swift');
const isDebian12 =
  existsSync('/etc/os-release') &&
  /^VERSION_CODENAME=bookworm$/m.test(readFileSync('/etc/os-release', 'utf8'));

const getSwift = (cache: string) =>
  execa('sh', ['scripts/get-swift'], {
    env: { XDG_CACHE_HOME: cache, PATH: `${cache}:${BARE_PATH}` },
    reject: false,
  });

test.skipIf(hasSystemSwift)('with no Swift on PATH, the unpacked one is used', async () => {
  const real = execaSync('sh', ['scripts/with-swift', 'which', 'swift']).stdout;
  const cache = folderWith({
    [`${FOLDER}/ready`]: '',
    [`${FOLDER}/bin/swift`]: `#!/bin/sh\nexec ${quote(real)} "$@"`,
  });
  setEnvironment('XDG_CACHE_HOME', cache);
  setEnvironment('PATH', BARE_PATH);
  const unpacked = join(cache, FOLDER, 'bin/swift');
  expect((await findToolchain()).identity.split('\n')[0]).toBe(unpacked);
  expect((await execa('sh', ['scripts/with-swift', 'which', 'swift'])).stdout).toBe(unpacked);
});

test.runIf(isDebian12 && !hasSystemSwift)('when Swift cannot be had, nothing can be checked', async () => {
  const cache = folderWith({ 'apt-get': '#!/bin/sh\n' });
  setEnvironment('XDG_CACHE_HOME', cache);
  setEnvironment('PATH', `${cache}:${BARE_PATH}`);
  expect(await problemsOf(findToolchain())).toEqual([
    { message: "Swift is not on PATH, and apt's sources name no Debian mirror to get it from." },
  ]);
  expect(existsSync(join(cache, FOLDER, 'ready'))).toBe(false);
});

test.runIf(isDebian12)('a second run waits for the first, and uses what it made', async () => {
  const cache = folderWith({ [`${FOLDER}/lock`]: '', 'apt-get': '#!/bin/sh\nexit 1' });
  const first = execa('flock', [join(cache, FOLDER, 'lock'), 'cat']);
  first.stdin.write('locked');
  await new Promise((resolve) => first.stdout.once('data', resolve));
  const second = getSwift(cache);
  let said = '';
  second.stderr.on('data', (piece) => (said += piece));
  await until(() => said === 'get-swift: waiting for another run that is unpacking Swift\n');
  writeFileSync(join(cache, FOLDER, 'ready'), '');
  first.stdin.end();
  expect(await second).toMatchObject({ exitCode: 0, stdout: join(cache, FOLDER, 'bin') });
});

test.skipIf(isDebian12)('another system is told where to get Swift', async () => {
  expect(await getSwift(folderWith())).toMatchObject({
    exitCode: 2,
    stderr:
      "Swift is not on PATH. Install it from swift.org or your system's packages: only Debian 12 gets it unasked.",
  });
});
