import { setImmediate as letPipesFlow } from 'node:timers/promises';
import { type Batch, batchesOf } from '../cases/batches.ts';
import { fullName, type SuiteGroup } from '../cases/select.ts';
import type { Progress } from '../check/options.ts';
import type { Ground } from '../explain/classify.ts';
import { formatRequest } from '../explain/notation.ts';
import { CannotCheck } from '../result/problem.ts';
import { DistinctLines } from './distinct.ts';
import type { Examination } from './examination.ts';
import { brokenLaws } from './laws.ts';

/** How far the making of cases may run ahead of the slowest target, which bounds the memory. */
const BATCHES_AHEAD = 4;

/** Puts every group to every target that has its operation. Resolves to the count of distinct cases compared. */
export async function runGroups(
  groups: SuiteGroup[],
  examinations: Examination[],
  ground: Ground,
  progress?: Progress,
): Promise<number> {
  const distinct = new DistinctLines();
  const inFlight: Promise<void>[] = [];
  for (const group of groups) {
    const takers = await takersOf(group, examinations);
    if (takers.length === 0) continue;
    for (const batch of batchesOf(group, ground.oracle, ground.limits)) {
      if (takers.every(({ isOver }) => isOver)) break;
      holdReferenceToLaw(batch);
      const answered = takers.map((examination) => examination.take(batch));
      const counted = answered.filter((_, index) => !takers[index].target.fixturesOnly);
      inFlight.push(
        Promise.all(counted).then((counts) => distinct.add(batch.encoded, Math.max(0, ...counts))),
      );
      progress?.({ activity: fullName(group), cases: distinct.count });
      await (inFlight.length > BATCHES_AHEAD ? inFlight.shift() : undefined);
      await letPipesFlow();
    }
  }
  await Promise.all([...inFlight, ...examinations.map((examination) => examination.finish())]);
  return distinct.count;
}

/** A slow starter that takes only the fixtures holds nobody up: they queue for it. */
async function takersOf(group: SuiteGroup, examinations: Examination[]): Promise<Examination[]> {
  const takers = [];
  for (const examination of examinations) {
    const isTaker = examination.target.fixturesOnly
      ? group.fixtures !== undefined
      : (await examination.operations).includes(group.operation.name);
    if (isTaker && !examination.isOver) takers.push(examination);
  }
  return takers;
}

/** A target can break a law with all its answers "right" only if the reference is wrong. */
function holdReferenceToLaw(batch: Batch): void {
  const [index] = brokenLaws(batch, batch.expected);
  if (index === undefined) return;
  const shown = formatRequest(batch.requests[index]).join(' ');
  throw new CannotCheck(
    `The reference breaks the ${batch.group.topic} law at ${shown}, so it can judge nothing.`,
  );
}
