import { quote } from 'shlex';
import { here } from '../../places/local.ts';
import { USE_STANDARD_STREAMS } from '../../places/place.ts';
import { serve } from '../serve.ts';
import type { Code, Program } from '../target.ts';

/** Any program that speaks the protocol on its standard input and output. A call's function names an operation. */
export function buildCommand({ sources: [command], calls }: Code): Program {
  const called = calls.map(({ operation, expression = 'distance(a, b)' }) => ({ operation, expression }));
  return {
    files: [command],
    runtime: 'sh',
    calls: Object.fromEntries(called.map(({ operation, expression }) => [operation, { expression }])),
    aliases: Object.fromEntries(
      called.map(({ operation, expression }) => [operation, expression.split('(')[0].trim()]),
    ),
    start: () => serve(here, { script: `${USE_STANDARD_STREAMS}; exec /bin/sh -c ${quote(command)}` }),
  };
}
