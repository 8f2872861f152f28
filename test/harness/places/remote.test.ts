import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { quote } from 'shlex';
import { describe, expect, test } from 'vitest';
import { remote } from '../../../harness/places/remote.ts';
import { run } from '../../../harness/places/run.ts';
import { findToolchain } from '../../../harness/targets/swift/toolchain.ts';
import { startHarness, uniqueSleep, untilGone, untilRunning } from '../../scratch.ts';
import { distances } from '../targets/ask.ts';
import { builtFrom } from '../targets/swift/built.ts';
import { SSHD, startSshd, TCSH } from './sshd.ts';

test('a destination that ssh would take for an option is refused', () => {
  expect(() => remote('-v')).toThrow('--host takes an SSH destination such as user@mac, not "-v".');
});

describe.skipIf(!SSHD)('over a real sshd', () => {
  test('bytes cross unchanged, and what the login shell prints is left out', async () => {
    await startSshd();
    const input = 'a\r\n~.\0\x04é';
    const outcome = await run(
      remote('mac'),
      { script: `cat; echo "it's \\\\ $((1 + 1))" >&2` },
      Buffer.from(input),
    );
    expect(outcome).toEqual({ succeeded: true, status: 'exit status 0', output: input, log: "it's \\ 2\n" });
  });

  test.each([
    ['exit 255', 'exited', 'exit status 255'],
    [`exec sh -c 'kill -TRAP $$'`, 'signalled', 'SIGTRAP'],
    [`exec perl -e '$held = "x" x 2e8; sleep 600'`, 'out-of-memory', 'over 100 MB of memory'],
  ])('`%s` is not taken for a lost connection', async (script, how, status) => {
    await startSshd();
    expect(await remote('mac').start({ script, megabytes: 100 }).ended).toMatchObject({ how, status });
  });

  test('an unknown host key stops the run, with the cure', async () => {
    await startSshd();
    await expect(findToolchain('stranger')).rejects.toThrow(
      "The connection to stranger failed.\nHost key verification failed.\nRun `ssh stranger` once, and check the host's key.",
    );
  });

  test('a refused login gets the cure', async () => {
    await startSshd();
    await expect(findToolchain('locked')).rejects.toThrow(
      'Permission denied (publickey).\nssh cannot ask for a password here. Use a key: ssh-copy-id locked',
    );
  });

  test('killing a job ends it there', async () => {
    await startSshd();
    const sleep = uniqueSleep();
    const { kill, ended } = remote('mac').start({ script: sleep });
    await untilRunning(sleep);
    kill();
    expect(await ended).toMatchObject({ how: 'signalled', status: 'SIGKILL' });
    await untilGone(sleep);
  });

  test('a dropped connection is lost, and leaves nothing running there', async () => {
    const { network } = await startSshd();
    const sleep = uniqueSleep();
    const { ended } = remote('mac').start({ script: sleep });
    await untilRunning(sleep);
    network.drop();
    expect((await ended).how).toBe('lost');
    await untilGone(sleep);
  });

  test('a network that falls silent is lost too, and not a hang', async () => {
    const { network } = await startSshd();
    const sleep = uniqueSleep();
    const { requests, answers, kill, ended } = remote('mac').start({ script: `head -n 1 <&3 >&4; ${sleep}` });
    requests.write('hello\n');
    await answers.take(1).toArray();
    network.fallSilent();
    setTimeout(kill, 1000);
    expect((await ended).how).toBe('lost');
    network.drop();
    await untilGone(sleep);
  });

  test('a harness that is killed leaves nothing on either side', async () => {
    await startSshd();
    const sleep = uniqueSleep();
    const harness = startHarness(`
      import { remote } from './harness/places/remote.ts';
      remote('mac').start({ script: '${sleep}' });`);
    await untilRunning(sleep);
    harness.kill('SIGKILL');
    await untilGone(sleep);
  });

  test.skipIf(!TCSH)('a script crosses whole under a tcsh login shell', async () => {
    await startSshd(TCSH);
    const words = `it's "50%" \\n!! $HOME \`id\` é😀\nend`;
    expect(await run(remote('mac'), { script: `printf %s ${quote(words)}` })).toMatchObject({
      succeeded: true,
      output: words,
    });
  });

  test('two teammates who build there at once each get their own code', async () => {
    const { cache } = await startSshd();
    const teammate = async (answer: number) => {
      const sources = { 'Fuzzy.swift': `func distance(_ a: String, _ b: String) -> Int { ${answer} }` };
      const target = await builtFrom(sources, undefined, 'mac');
      expect(target.runtime).toMatch(/^Swift [\d.]+ on .+ at mac$/);
      return distances(target, ['a', 'b']);
    };
    expect(await Promise.all([teammate(1), teammate(2)])).toEqual([['1'], ['2']]);
    expect(readdirSync(join(cache, 'builds'))).toHaveLength(3);
  });
});
