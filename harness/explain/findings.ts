import type { Batch } from '../cases/batches.ts';
import { fullName } from '../cases/select.ts';
import type { Fixture } from '../spec/spec.ts';
import { classKey, type Mismatch, type Verdict } from './classify.ts';

export interface Sample extends Mismatch {
  verdict: Verdict;
  suite: string;
  /** Of its request, in scalars. */
  size: number;
  /** The requests of its batch, up to and including its own. */
  history: string[];
}

/** Mismatches that look alike before shrinking. */
export interface Finding {
  verdict: Verdict;
  /** The suite that found it first. */
  suite: string;
  count: number;
  /** The shortest case from each of a few groups, the shortest first. */
  samples: Sample[];
  /** The first written one that failed. */
  fixture?: Fixture;
  brokenLaws: Set<string>;
}

const SAMPLES = 3;

/** Counts every mismatch, and keeps a few of each class, in memory that does not grow with their number. */
export class Findings {
  readonly #byKey = new Map<string, Finding>();

  get all(): Finding[] {
    return [...this.#byKey.values()];
  }

  add(verdict: Verdict, mismatch: Mismatch & { index: number }, batch: Batch, breaksLaw: boolean): void {
    const key = `${classKey(verdict)} ${verdict.kind} ${mismatch.operation.name}`;
    let finding = this.#byKey.get(key);
    if (!finding) {
      finding = { verdict, suite: fullName(batch.group), count: 0, samples: [], brokenLaws: new Set() };
      this.#byKey.set(key, finding);
    }
    finding.count++;
    if (breaksLaw) finding.brokenLaws.add(batch.group.topic);
    const fixture = batch.fixtures[mismatch.index];
    if (fixture?.location) finding.fixture ??= fixture;
    offer(finding.samples, verdict, mismatch, batch);
  }
}

function offer(
  samples: Sample[],
  verdict: Verdict,
  mismatch: Mismatch & { index: number },
  batch: Batch,
): void {
  const size = [...batch.requests.lines[mismatch.index]].length;
  if (samples.length === SAMPLES && size >= samples[SAMPLES - 1].size) return;
  const suite = fullName(batch.group);
  const rival = samples.findIndex((sample) => sample.suite === suite);
  if (rival >= 0 && size >= samples[rival].size) return;
  const sample = {
    ...mismatch,
    verdict,
    suite,
    size,
    history: batch.requests.lines.slice(0, mismatch.index + 1),
  };
  samples[rival >= 0 ? rival : Math.min(samples.length, SAMPLES - 1)] = sample;
  samples.sort((x, y) => x.size - y.size);
}
