import { setImmediate as letPipesFlow } from 'node:timers/promises';
import type { Batch } from '../cases/batches.ts';
import { fullName } from '../cases/select.ts';
import type { Progress } from '../check/options.ts';
import { CannotCheck } from '../problem.ts';
import { formatRequest } from '../text/notation.ts';
import { DistinctLines } from './distinct.ts';
import type { Examination } from './examination.ts';
import { brokenLaws } from './laws.ts';

/** How far the making of cases may run ahead of the slowest target, which bounds the memory. */
const BATCHES_AHEAD = 4;

/** Puts every batch to every target that can take it. Resolves to the count of distinct cases compared. */
export async function runBatches(
  batches: Iterable<Batch>,
  examinations: Examination[],
  progress?: Progress,
): Promise<number> {
  const distinct = new DistinctLines();
  const inFlight: Promise<void>[] = [];
  for (const batch of batches) {
    if (examinations.every(({ isOver }) => isOver)) break;
    holdReferenceToLaw(batch);
    const answered = [];
    for (const examination of examinations) {
      if (!examination.target.fixturesOnly) answered.push(examination.take(batch));
      // It is slow to start, so its few batches queue without holding up the others.
      else if (batch.fixtures.length > 0) examination.take(batch);
    }
    inFlight.push(
      Promise.all(answered).then((counts) => distinct.add(batch.requests.bytes, Math.max(0, ...counts))),
    );
    progress?.({ activity: fullName(batch.group), cases: distinct.count });
    if (inFlight.length > BATCHES_AHEAD) await inFlight.shift();
    await letPipesFlow();
  }
  await Promise.all([...inFlight, ...examinations.map((examination) => examination.finish())]);
  return distinct.count;
}

/** A target can break a law with all its answers "right" only if the reference is wrong. */
function holdReferenceToLaw(batch: Batch): void {
  const [index] = brokenLaws(batch, batch.expected);
  if (index === undefined) return;
  const shown = formatRequest(batch.requests.lines[index]).join(' ');
  throw new CannotCheck(
    `The reference breaks the ${batch.group.topic} law at ${shown}, so it can judge nothing.`,
  );
}
