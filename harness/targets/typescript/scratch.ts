import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onExit } from 'signal-exit';

let root: string | undefined;

/** A new, empty folder, which goes when this process ends. */
export function scratchFolder(): string {
  if (root === undefined) {
    const made = realpathSync(mkdtempSync(join(tmpdir(), 'edit-parity-')));
    onExit(() => rmSync(made, { recursive: true, force: true }));
    root = made;
  }
  return mkdtempSync(join(root, 'build-'));
}
