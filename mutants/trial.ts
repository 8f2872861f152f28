import type { Batch } from '../harness/cases/batches.ts';
import { Examination } from '../harness/compare/examination.ts';
import { runBatches } from '../harness/compare/run.ts';
import type { Ground } from '../harness/explain/classify.ts';
import { faultsOf } from '../harness/explain/faults.ts';
import type { Reduced } from '../harness/explain/reduce.ts';
import type { Target } from '../harness/targets/target.ts';

export type Fate =
  | { kind: 'survived' }
  | { kind: 'caught'; by: string; how: string; example?: Reduced }
  /** It stalled on a large case only, which is exit status 2: no pass, but no verdict either. */
  | { kind: 'unchecked'; why: string };

/** Runs the batches under `--allow-drift`, as far as the first failure. */
export async function trial(
  target: Target,
  batches: Batch[],
  ground: Ground,
  shrinks: boolean,
): Promise<Fate> {
  const examination = new Examination(target, ground);
  const firstBug = () => examination.findings.all.find(({ verdict }) => verdict.kind !== 'drift');
  try {
    await runBatches(
      until(batches, () => firstBug() !== undefined),
      [examination],
    );
    const bug = firstBug();
    if (bug) {
      const faults = shrinks ? await faultsOf(examination, ground, [bug]) : [];
      return { kind: 'caught', by: bug.suite, how: bug.verdict.kind, example: faults[0]?.examples[0] };
    }
    const trouble =
      examination.stoppedAtStart ?? examination.supervisor.unblamed.find(({ kind }) => kind !== 'hang');
    if (trouble) return { kind: 'caught', by: 'run', how: trouble.kind };
    const why = examination.problems[0]?.message ?? examination.supervisor.unblamed[0]?.summary;
    return why === undefined ? { kind: 'survived' } : { kind: 'unchecked', why };
  } finally {
    await examination.close();
  }
}

function* until<T>(items: T[], isDone: () => boolean): Generator<T> {
  for (const item of items) {
    if (isDone()) return;
    yield item;
  }
}
