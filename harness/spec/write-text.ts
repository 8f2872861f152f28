import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { CannotCheck } from '../problem.ts';
import { shownPath } from '../shown-path.ts';

export function writeText(path: string, text: string, { append = false } = {}): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text, { flag: append ? 'a' : 'w' });
  } catch (error) {
    throw new CannotCheck(`cannot write ${shownPath(path)} (${(error as NodeJS.ErrnoException).code})`);
  }
}
