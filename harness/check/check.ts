import type { Literals } from '../cases/literals.ts';
import { selectGroups } from '../cases/select.ts';
import { CannotCheck, type Problem } from '../problem.ts';
import { PATIENCE } from '../protocol/pace.ts';
import type { Result } from '../result/result.ts';
import { loadSpec } from '../spec/load.ts';
import { regenerateCommand, staleFiles } from '../spec/regenerate.ts';
import { saveCases } from '../spec/save.ts';
import type { Spec } from '../spec/spec.ts';
import { allOrProblems, buildTargets } from '../targets/build.ts';
import type { Target } from '../targets/target.ts';
import { holdToContract } from './contract.ts';
import { type CheckOptions, DEFAULT_RUNS, type Progress } from './options.ts';
import { merge, type Outcome } from './outcome.ts';
import { currentCommit, machineRecord, summaryOf } from './record.ts';
import { selfTest } from './self-test.ts';

/** The whole of `edit-parity check`: from the spec and the settings to one result. */
export async function check(options: CheckOptions, progress?: Progress): Promise<Result> {
  const start = performance.now();
  const commit = currentCommit();
  const { seed, runs } = options;
  const parts: Partial<Outcome>[] = [];
  let spec: Spec | undefined;
  let saved: string | undefined;
  try {
    spec = loadSpec(options.spec, options.choices);
    const outcome = await runSteps(spec, options, progress);
    parts.push(outcome, { errors: staleProblems(spec) });
    if (options.save && outcome.toSave.length > 0) saved = saveCases(spec, outcome.toSave);
  } catch (error) {
    if (!(error instanceof CannotCheck)) throw error;
    parts.push({ errors: error.problems });
  }

  const { toSave: _, lanes: __, ...outcome } = merge(parts);
  const contract = spec && {
    version: spec.contract.version,
    unicode: spec.contract.unicode.data.version,
    metric: spec.contract.metric,
    unit: spec.contract.unit,
    directory: options.spec,
  };
  return {
    version: 1,
    verdict: verdictOf(outcome),
    seconds: Math.round(performance.now() - start) / 1000,
    run: { seed, runs, ...machineRecord(), commit: await commit, contract },
    ...outcome,
    waivers: [...new Set(outcome.targets.flatMap(({ waivers = [] }) => waivers))].sort(),
    saved,
  };
}

async function runSteps(spec: Spec, options: CheckOptions, progress?: Progress): Promise<Outcome> {
  const { seed, runs, suites, patience: usual = PATIENCE } = options;
  const patience = { ...usual, totalSeconds: usual.totalSeconds * Math.max(1, runs / DEFAULT_RUNS) };
  const select = (targets: Target[]) =>
    (options.select ?? selectGroups)(suites, { ...spec, seed, runs, literals: literalsOf(targets) });
  // A mistyped suite is refused before anything is built.
  const hasFixtures = select([]).some(({ fixtures }) => fixtures);

  async function checkTargets(): Promise<Outcome> {
    progress?.({ activity: 'Building', cases: 0 });
    const targets = await buildTargets(options.targets, spec);
    const outcome = await holdToContract(targets, select(targets), spec, { ...options, patience }, progress);
    const skipped = suites.length > 0 ? [`all suites but ${suites.join(', ')}`] : [];
    return merge([{ targets: targets.map(summaryOf), skipped }, outcome]);
  }

  const host = options.targets.find(({ host }) => host)?.host;
  return merge(
    await allOrProblems([
      checkTargets(),
      ...(options.isShipped && hasFixtures ? [selfTest(spec, host)] : []),
    ]),
  );
}

function literalsOf(targets: Target[]): Literals {
  const all = targets.flatMap(({ literals }) => literals ?? []);
  return {
    numbers: all.flatMap(({ numbers }) => numbers),
    texts: all.flatMap(({ texts }) => texts),
    ranges: all.flatMap(({ ranges }) => ranges),
  };
}

/** A bug that was found stands, whatever else went wrong. Drift alone is a verdict only on a finished run. */
function verdictOf({
  failures,
  drift,
  errors,
}: Pick<Result, 'failures' | 'drift' | 'errors'>): Result['verdict'] {
  if (failures.length > 0) return 'fail';
  if (errors.length > 0) return 'error';
  return drift.every(({ isWaived }) => isWaived) ? 'pass' : 'fail';
}

function staleProblems(spec: Spec): Problem[] {
  const stale = staleFiles(spec);
  if (stale.length === 0) return [];
  return [{ message: `Generated files are stale: ${stale.join(', ')}. Run \`${regenerateCommand(spec)}\`.` }];
}
