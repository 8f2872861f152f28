import { commandLine } from '../command-line.ts';
import type { Smallest } from '../diagnose/smallest.ts';
import { distance } from '../operations/distance.ts';
import { textsOf } from '../operations/operation.ts';
import { requestLine } from '../protocol/codec.ts';
import { formatRequest, formatText } from '../text/notation.ts';
import type { CheckOptions } from './options.ts';

/** The command that shows a case of the contract again, if that case fails alone. */
export function explainCommand(found: Smallest, { flags }: CheckOptions): string | undefined {
  if (found.earlier || !('fixture' in found.operation)) return undefined;
  const isPair = found.operation.name === distance.name;
  const texts = isPair ? textsOf(found).map(formatText) : ['--request', ...formatRequest(requestLine(found))];
  return commandLine(['explain', ...texts, ...flags]);
}

/** The command that repeats the whole run. */
export function checkCommand({ command, flags, suites, seed, runs }: CheckOptions): string {
  return commandLine([
    command,
    ...flags,
    ...suites.flatMap((suite) => ['--suite', suite]),
    `--seed=${seed}`,
    `--runs=${runs}`,
  ]);
}
