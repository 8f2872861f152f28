import { quote } from 'shlex';
import { here } from '../places/local.ts';
import { USE_STANDARD_STREAMS } from '../places/place.ts';
import { serve } from './serve.ts';
import type { Target } from './target.ts';

/** Any program that speaks the protocol on its standard input and output. */
export function commandTarget(command: string): Target {
  return {
    name: 'Command',
    files: [command],
    runtime: 'sh',
    start: () => serve(here, { script: `${USE_STANDARD_STREAMS}; exec /bin/sh -c ${quote(command)}` }),
  };
}
