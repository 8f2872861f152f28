/** What a user sees of the places, through the command itself. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { folderWith, processesWith, setEnvironment, until, untilGone } from '../../scratch.ts';
import { SSHD, startSshd } from './sshd.ts';

const check = (...args: string[]) =>
  execa(process.execPath, ['--import', 'tsx', 'harness/cli/main.ts', 'check', ...args], {
    reject: false,
    all: true,
  });

test.each(['SIGINT', 'SIGKILL'] as const)(
  '%s in the middle of a build leaves no compiler and no build',
  async (signal) => {
    const cache = folderWith();
    setEnvironment('XDG_CACHE_HOME', cache);
    const run = check('--swift', 'examples/edit-distance.swift');
    await until(() => processesWith(cache).some((line) => line.includes('swift-frontend')));
    run.kill(signal);
    await run;
    await untilGone(cache);
    expect(readdirSync(join(cache, 'edit-parity', 'builds'))).toEqual([]);
  },
);

describe.skipIf(!SSHD)('--host', () => {
  const example = ['--host', 'mac', '--swift', 'examples/edit-distance.swift', '--allow-drift'];

  test('checks code there, and a broken connection is then no verdict on that code', async () => {
    const { network, cache } = await startSshd();
    const whole = await check(...example, '--suite', 'fixtures');
    expect(whole.all).toMatch(/Swift [\d.]+ on .+ at mac\n/);
    expect(whole.exitCode).toBe(0);

    for (const sever of [network.drop, network.fallSilent]) {
      const run = check(...example, '--suite', 'exhaustive');
      await until(() => processesWith(cache).some((line) => line.startsWith(cache)));
      sever();
      const { exitCode, all } = await run;
      expect(all).toContain('The connection to the host was lost.');
      expect(exitCode).toBe(2);
      network.drop();
      await untilGone(cache);
    }
  });
});
