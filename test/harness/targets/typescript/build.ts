import { text } from 'node:stream/consumers';
import { shapeOf } from '../../../../harness/operations/call.ts';
import { buildTypeScript } from '../../../../harness/targets/typescript/index.ts';

/** Builds a module for `distance`, with this expression or the default. */
export const build = (reference, expression?) =>
  buildTypeScript({ sources: [reference], calls: [{ operation: 'distance', shape: 'pair', expression }] });

/** Builds a module for expressions, by the names of their operations. */
export const buildCalls = (reference, calls: Record<string, string>) =>
  buildTypeScript({
    sources: [reference],
    calls: Object.entries(calls).map(([operation, expression]) => ({
      operation,
      expression,
      shape: shapeOf(expression),
    })),
  });

/** The answers of one process to requests that have `|` for a tab. */
export async function answersTo(program, ...requests: string[]) {
  const connection = program.start();
  connection.requests.end(`${[...requests, 'flush|1'].join('\n').replaceAll('|', '\t')}\n`);
  const lines = (await text(connection.answers)).split('\n');
  const { status, log } = await connection.ended;
  if (status !== 'exit status 0') throw new Error(`${status}\n${log}`);
  return lines.slice(1, -2);
}
