/** One batch, over a connection of its own. */
import { text } from 'node:stream/consumers';
import type { Connection } from '../../../harness/places/connection.ts';
import { CannotCheck, type Problem } from '../../../harness/problem.ts';
import { encodeText } from '../../../harness/protocol/wire.ts';
import type { Target } from '../../../harness/targets/target.ts';

type Pair = [string, string];

export async function ask({ requests, answers, ended }: Connection, operation: string, ...pairs: Pair[]) {
  requests.end(
    `${pairs.map((pair) => `${[operation, ...pair.map(encodeText)].join('\t')}\n`).join('')}flush\t1\n`,
  );
  const [greeting, ...lines] = (await text(answers)).split('\n');
  return { greeting, answers: lines.slice(0, -2), ...(await ended) };
}

export async function distances(target: Target, ...pairs: Pair[]): Promise<string[]> {
  const { answers, status, log } = await ask(target.start(), 'distance', ...pairs);
  if (status !== 'exit status 0') throw new Error(`${status}\n${log}`);
  return answers;
}

export async function problemsOf(target: Promise<unknown>): Promise<Problem[]> {
  const error = await target.catch((error) => error);
  if (error instanceof CannotCheck) return error.problems;
  throw new Error(`Expected a CannotCheck, but got ${error}`);
}
