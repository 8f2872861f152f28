import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { TestContext } from 'vitest';

/** The fields of each line of one of Unicode's test files. Without the files, the test says it was skipped. */
export function unicodeRecords(
  file: string,
  { skip }: TestContext,
  variable = 'UNICODE_TEST_DIR',
): string[][] {
  const folder = process.env[variable] || skip(`${variable} is not set`);
  return readFileSync(join(folder, file), 'utf8')
    .split('\n')
    .map((line) => line.replace(/[#@].*/, '').trim())
    .filter((line) => line !== '')
    .map((line) => line.split(';').map((field) => field.trim()));
}

/** The text of the code points in a field. */
export function textIn(field: string): string {
  return String.fromCodePoint(...(field.match(/[\dA-F]+/g) ?? []).map((hex) => Number.parseInt(hex, 16)));
}
