/** Fails if a folder of harness/ imports one that comes after it here, even for a type. So none can form a circle. */
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';

/** The first stands for the files that are in no folder. */
const ORDER =
  '. text yaml places protocol contract operations spec data cases targets settings result run diagnose hold accepted compare reports check init cli'.split(
    ' ',
  );

const root = process.argv[2] ?? 'harness';
const folderOf = (file: string) => (file.includes(sep) ? file.split(sep)[0] : '.');

for (const file of readdirSync(root, { recursive: true, encoding: 'utf8' }).filter((name) =>
  name.endsWith('.ts'),
)) {
  const own = folderOf(file);
  if (!ORDER.includes(own))
    complain(file, `the folder ${own} has no place in the order of scripts/check-imports.ts`);
  for (const [, path] of readFileSync(join(root, file), 'utf8').matchAll(
    /(?:from |import[ (])'(\.[^']*)'/g,
  )) {
    const other = folderOf(join(dirname(file), path));
    if (ORDER.indexOf(other) > ORDER.indexOf(own))
      complain(file, `${own} may not import ${other}, which comes after it`);
  }
}

function complain(file: string, message: string): void {
  console.error(`${join(root, file)}: ${message}`);
  process.exitCode = 1;
}
