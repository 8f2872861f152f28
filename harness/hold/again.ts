import { commandLine } from '../command-line.ts';
import { distance } from '../operations/distance.ts';
import type { Case } from '../operations/operation.ts';
import { isContractCase, textsOf } from '../operations/operation.ts';
import { requestLine } from '../protocol/codec.ts';
import { formatRequest, formatText } from '../text/notation.ts';
import type { CheckOptions } from './options.ts';

const DATA_FLAG = /^--(data|queries)$/;

/** The command that shows a case of the contract again, if that case fails alone. */
export function commandToExplain(
  found: Case & { earlier?: Case[] },
  { flags }: CheckOptions,
): string | undefined {
  if (found.earlier || !isContractCase(found)) return undefined;
  const isPair = found.operation.name === distance.name;
  const texts = isPair ? textsOf(found).map(formatText) : ['--request', ...formatRequest(requestLine(found))];
  return commandLine([
    'explain',
    ...texts,
    ...flags.filter((flag, index) => !DATA_FLAG.test(flag) && !DATA_FLAG.test(flags[index - 1])),
  ]);
}

/** The command that repeats the whole run. */
export function commandToRerun({ command, flags, suites, seed, runs }: CheckOptions): string {
  if (command === 'compare') return commandLine([command, ...flags]);
  return commandLine([
    command,
    ...flags,
    ...suites.flatMap((suite) => ['--suite', suite]),
    `--seed=${seed}`,
    `--runs=${runs}`,
  ]);
}
