import { quote } from 'shlex';
import { here } from '../../places/local.ts';
import { USE_STANDARD_STREAMS } from '../../places/place.ts';
import { CannotCheck } from '../../problem.ts';
import { serve } from '../serve.ts';
import type { Code, Program } from '../target.ts';

const PROTOCOL_WORDS = ['flush', 'candidates', 'branches'];

/** Any program that speaks the protocol on its standard input and output. A call's function names an operation. */
export function buildCommand({ sources: [command], calls }: Code): Program {
  const called = calls.map(({ operation, expression = 'distance(a, b)' }) => ({ operation, expression }));
  const aliases = called.map(({ operation, expression }) => [operation, expression.split('(')[0].trim()]);
  const taken = aliases.find(([, name]) => PROTOCOL_WORDS.includes(name))?.[1];
  if (taken)
    throw new CannotCheck(
      `A call cannot be named \`${taken}\`, which the protocol uses. Rename that operation.`,
    );
  return {
    files: [command],
    runtime: 'sh',
    calls: Object.fromEntries(called.map(({ operation, expression }) => [operation, { expression }])),
    aliases: Object.fromEntries(aliases),
    coverage: async () => ({ unmeasured: 'only Swift and TypeScript are built with counters' }),
    start: () => serve(here, { script: `${USE_STANDARD_STREAMS}; exec /bin/sh -c ${quote(command)}` }),
  };
}
