import { execa } from 'execa';
import { expect, test } from 'vitest';

const REFUSE_ZOD = `export function resolve(name, context, next) {
  if (name === 'zod') throw new Error('zod was loaded');
  return next(name, context);
}`;

function importWithoutZod(path: string) {
  const hook = `data:text/javascript,${encodeURIComponent(REFUSE_ZOD)}`;
  const script = `(await import('node:module')).register(${JSON.stringify(hook)}); await import('./${path}');`;
  return execa('node', ['--import', 'tsx', '--input-type=module', '--eval', script], { reject: false });
}

test('The operations load without zod, which would slow the start of every adapter', async () => {
  expect(await importWithoutZod('harness/operations/index.ts')).toMatchObject({ exitCode: 0 });
  expect((await importWithoutZod('harness/spec/load.ts')).stderr).toContain('zod was loaded');
});
