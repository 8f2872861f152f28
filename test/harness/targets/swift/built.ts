import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { shapeOf } from '../../../../harness/operations/call.ts';
import { encodeText } from '../../../../harness/protocol/wire.ts';
import { buildSwift } from '../../../../harness/targets/swift/index.ts';

import { folderWith } from '../../../scratch.ts';

/** Builds a distance. */
export const built = (sources, expression?) =>
  buildSwift({ sources, calls: [{ operation: 'distance', shape: 'pair', expression }] });

/** Builds expressions, by the names of their operations. */
export const builtWith = (sources, calls: Record<string, string>) =>
  buildSwift({
    sources,
    calls: Object.entries(calls).map(([operation, expression]) => ({
      operation,
      expression,
      shape: shapeOf(expression),
    })),
  });

/** Puts requests, each a list of fields, to a fresh process. */
export async function put(program, ...lines: string[][]) {
  const { requests, answers, ended } = program.start();
  requests.end(`${lines.map((fields) => `${fields.map(encodeText).join('\t')}\n`).join('')}flush\t1\n`);
  const [greeting, ...rest] = (await text(answers)).split('\n');
  return { operations: greeting.split('\t').slice(2), answers: rest.slice(0, -2), ...(await ended) };
}

/** Builds a distance from files with this text. */
export async function builtFrom(files: Record<string, string>, expression?: string, host?: string) {
  const folder = folderWith(files);
  const sources = Object.keys(files).map((name) => join(folder, name));
  return buildSwift({ sources, host, calls: [{ operation: 'distance', shape: 'pair', expression }] });
}
