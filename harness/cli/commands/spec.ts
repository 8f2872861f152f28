import type { OptionValues } from 'commander';
import { CannotCheck } from '../../problem.ts';
import { findSpec } from '../../settings/find-spec.ts';
import { regenerate } from '../../spec/regenerate.ts';
import { visibleLines } from '../../text/visible.ts';
import { readFlags } from '../flags.ts';
import { print } from '../output.ts';

export function specCommand(values: OptionValues): number {
  const { directory, origin } = findSpec(readFlags(values).spec);
  if (origin === 'fallback' && !values.check) {
    throw new CannotCheck(
      'There is no spec folder here or above. Run `edit-parity init`, or give --spec DIR.',
    );
  }
  const { lines, ok } = regenerate(directory, { check: Boolean(values.check) });
  print(lines.flatMap(visibleLines));
  return ok ? 0 : 1;
}
