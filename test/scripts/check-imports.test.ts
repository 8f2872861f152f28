import { execa } from 'execa';
import { expect, test } from 'vitest';
import { folderWith } from '../scratch.ts';

test('an import against the order is refused, of a type too, and so is a folder with no place in it', async () => {
  const root = folderWith({
    'run/right.ts': "import { a } from '../cases/a.ts';",
    'cases/wrong.ts': "import type { B } from '../run/b.ts';",
    'utils/new.ts': '',
  });
  const { exitCode, stderr } = await execa('node', ['--import', 'tsx', 'scripts/check-imports.ts', root], {
    reject: false,
  });
  expect(stderr.replaceAll(`${root}/`, '').split('\n').sort()).toEqual([
    'cases/wrong.ts: cases may not import run, which comes after it',
    'utils/new.ts: the folder utils has no place in the order of scripts/check-imports.ts',
  ]);
  expect(exitCode).toBe(1);
});
