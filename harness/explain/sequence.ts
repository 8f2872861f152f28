import type { Unicode } from '../../ts-ref/reference/unicode.ts';
import { type Case, type Operation, textsOf } from '../operations/operation.ts';
import { inputOf, requestLine } from '../protocol/codec.ts';
import type { Judged, Retrial } from './retrial.ts';
import { shrink } from './shrink.ts';

/** Each costs a fresh process. */
const MOST_TRIALS = 100;

/** Shrinks the texts of a case together with those of the earlier calls that it needs. */
export async function shrinkSequence(
  last: Judged,
  earlier: string[],
  retrial: Retrial,
  unicode: Unicode,
): Promise<Judged & { earlier: string[] }> {
  const { operation, verdict } = last;
  let best = { ...last, earlier };
  let trials = 0;
  async function attempt(candidates: Case[]): Promise<Case | undefined> {
    for (const candidate of candidates) {
      if (trials++ >= MOST_TRIALS) break;
      const calls = (candidate.input as unknown[]).map((input) => ({ operation, input }));
      const before = calls.slice(0, -1).map(requestLine);
      const found = await retrial.afresh(verdict, calls[calls.length - 1], before);
      if (!found) continue;
      best = { ...found, earlier: before };
      return candidate;
    }
    return undefined;
  }
  const inputs = [...earlier.map((line) => inputOf(operation, line)), last.input];
  await shrink<Case>({ operation: sequenceOf(operation), input: inputs }, attempt, unicode);
  return best;
}

/** As far as shrinking goes, several calls are one case that has all their texts. */
function sequenceOf(operation: Operation): Operation {
  const textsIn = (input: unknown) => textsOf({ operation, input });
  return {
    ...operation,
    encode: (inputs: unknown[]) => inputs.map(operation.encode).join('\n'),
    texts: (inputs: unknown[]) => Object.fromEntries(inputs.flatMap(textsIn).entries()),
    withTexts(inputs: unknown[], texts) {
      const rest = [...texts];
      return inputs.map((input) => operation.withTexts(input, rest.splice(0, textsIn(input).length)));
    },
    simpler: () => [],
  };
}
