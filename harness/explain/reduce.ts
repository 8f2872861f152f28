import type { Unicode } from '../../ts-ref/reference/unicode.ts';
import type { Sample } from './findings.ts';
import type { Judged, Retrial } from './retrial.ts';
import { shrinkSequence } from './sequence.ts';
import { shrink } from './shrink.ts';

export interface Reduced extends Judged {
  suite: string;
  /** Present when the case does not fail alone: the calls that must come first, or none if they are unknown. */
  earlier?: string[];
}

export const FEW_CALLS = 3;
const MOST_HISTORY_TRIALS = 60;

/** The smallest case that shows a sample's fault in a fresh process. */
export async function reduce(sample: Sample, retrial: Retrial, unicode: Unicode): Promise<Reduced> {
  const { verdict, suite } = sample;
  const shrunk = () => shrink<Judged>(sample, (cases) => retrial.firstLike(verdict, cases), unicode);
  // The probe has accounted for drift, so no earlier call is to blame.
  if (verdict.kind === 'drift') return { ...(await shrunk()), suite };
  await retrial.renew();
  if (!(await retrial.afresh(verdict, sample))) {
    const earlier = await neededHistory(sample, retrial);
    const isFew = earlier.length > 0 && earlier.length <= FEW_CALLS;
    return isFew
      ? { ...(await shrinkSequence(sample, earlier, retrial, unicode)), suite }
      : { ...sample, earlier };
  }
  const smallest = await shrunk();
  // Shrinking shares a process, whose state may have misled it. After a crash or a hang that is fresh anyway.
  const standsAlone =
    smallest === sample || typeof smallest.actual !== 'string' || (await retrial.afresh(verdict, smallest));
  return { ...(standsAlone ? smallest : sample), suite };
}

/** Halves the calls before a case for as long as it still fails after them. */
async function neededHistory(sample: Sample, retrial: Retrial): Promise<string[]> {
  let trials = 0;
  const stillFails = (earlier: string[]) =>
    trials++ < MOST_HISTORY_TRIALS && retrial.afresh(sample.verdict, sample, earlier);
  let needed = sample.history.slice(0, -1);
  if (!(await stillFails(needed))) return [];
  for (let size = needed.length; size > 1; ) {
    size = Math.ceil(size / 2);
    for (let start = 0; start < needed.length; ) {
      const fewer = needed.toSpliced(start, size);
      if (fewer.length > 0 && (await stillFails(fewer))) needed = fewer;
      else start += size;
    }
  }
  return needed;
}
