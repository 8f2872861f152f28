import { cpSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { packagePath } from '../harness/package-root.ts';
import { folderWith } from './scratch.ts';

const blocks = [...readFileSync(packagePath('README.md'), 'utf8').matchAll(/^```(\w*)\n(.*?)^```/gms)];
const blocksIn = (language) => blocks.filter((block) => block[1] === language).map((block) => block[2]);

test("the README's commands, typed in order after the set-up, do what it says", async () => {
  const home = folderWith();
  cpSync(packagePath('examples'), join(home, 'clone/examples'), { recursive: true });
  const bin = folderWith({ 'edit-parity': `#!/bin/sh\nexec '${packagePath('scripts/edit-parity')}' "$@"` });
  const commands = blocksIn('sh').slice(1).join('').replaceAll('\\\n', '').trim().split('\n');
  const script = commands.map((command) => `${command}\necho "status $?"`).join('\n');
  const { stdout, all } = await execa('sh', ['-c', script], {
    cwd: join(home, 'clone'),
    env: {
      HOME: home,
      PATH: `${bin}:${process.env.PATH}`,
      XDG_CACHE_HOME: process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'),
    },
    all: true,
  });
  const statuses = [...stdout.matchAll(/^status (\d+)$/gm)].map(([, status]) => Number(status));
  expect(statuses, all).toEqual(commands.map((command) => Number(command.startsWith('edit-parity compare'))));
  expect(stdout).toContain(blocksIn('')[0]);
  expect(stdout).toContain('They agree but for known differences');
  expect(stdout).toMatch(/Conforms.*Ran 1,\d{3},\d{3} cases/);
});
