import { join } from 'shlex';
import { packagePath } from './package-root.ts';
import { shownPath } from './shown-path.ts';

/** A command of ours, quoted for a shell. A checkout has no `edit-parity` on PATH. */
export function commandLine(args: string[]): string {
  const isCheckout = import.meta.url.endsWith('.ts');
  return join([
    isCheckout ? shownPath(packagePath('scripts', 'edit-parity')).replace(/^[^/]*$/, './$&') : 'edit-parity',
    ...args,
  ]);
}
