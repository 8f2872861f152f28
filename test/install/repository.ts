import { cpSync, existsSync, mkdtempSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { packagePath, packageRoot } from '../../harness/package-root.ts';

export function scratchFolder(): string {
  return realpathSync(mkdtempSync(join(tmpdir(), 'edit-parity-install-')));
}

/** Commits the working tree to a new repository, so that packing and building leave the checkout alone. */
export async function copyRepository(into: string): Promise<string> {
  const copy = join(into, 'edit-parity');
  const { stdout } = await execa({ cwd: packageRoot })`git ls-files -z --cached --others --exclude-standard`;
  for (const path of stdout.split('\0').filter((path) => path && existsSync(packagePath(path)))) {
    cpSync(packagePath(path), join(copy, path));
  }
  const git = execa({ cwd: copy });
  await git`git init --initial-branch main`;
  await git`git add --all`;
  await git`git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false commit --message copy`;
  return copy;
}
