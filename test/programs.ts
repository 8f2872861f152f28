import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { TestContext } from 'vitest';

/** The path of a program on PATH. Without it, the test says that it was skipped, and why. */
export function programOrSkip(name: string, { skip }: TestContext): string {
  const paths = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));
  return paths.find(existsSync) ?? skip(`${name} is not on PATH`);
}
