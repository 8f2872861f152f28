import { selectGroups } from '../cases/select.ts';
import { CannotCheck, type Problem } from '../problem.ts';
import type { Result } from '../result/result.ts';
import { loadSpec } from '../spec/load.ts';
import { regenerateCommand, staleFiles } from '../spec/regenerate.ts';
import { saveCases } from '../spec/save.ts';
import type { Spec } from '../spec/spec.ts';
import { prepareTargets } from '../targets/index.ts';
import { examineTargets, NOTHING_EXAMINED, type Outcome } from './examine.ts';
import { type CheckOptions, type Progress, waiversOf } from './options.ts';
import { currentCommit, machineRecord } from './record.ts';

/** The whole of `edit-parity check`: spec, cases, targets, comparison, explanation, one result. */
export async function check(options: CheckOptions, progress?: Progress): Promise<Result> {
  const start = performance.now();
  const commit = currentCommit();
  const { seed, runs } = options;
  let spec: Spec | undefined;
  let outcome: Outcome = NOTHING_EXAMINED;
  let saved: string | undefined;
  const problems: Problem[] = [];
  try {
    spec = loadSpec(options.spec);
    const groups = selectGroups(options.suites, { ...spec, seed, runs });
    outcome = await examineTargets(prepareTargets(options, spec), groups, spec.contract, options, progress);
    problems.push(...staleProblems(spec));
    if (options.save && outcome.toSave.length > 0) saved = saveCases(spec, outcome.toSave);
  } catch (error) {
    if (!(error instanceof CannotCheck)) throw error;
    problems.push(...error.problems);
  }

  const { cases, targets, suites, failures, drift } = outcome;
  const errors = [...outcome.errors, ...problems];
  const contract = spec && {
    version: spec.contract.version,
    unicode: spec.contract.unicode.data.version,
    directory: options.spec,
  };
  return {
    version: 1,
    verdict: verdictOf({ failures, drift, errors }, options.allowDrift),
    cases,
    seconds: Math.round(performance.now() - start) / 1000,
    run: { seed, runs, ...machineRecord(), commit: await commit, contract },
    targets,
    suites,
    failures,
    drift,
    errors,
    waivers: waiversOf(options),
    saved,
  };
}

/** A bug that was found stands, whatever else went wrong. Drift alone is a verdict only on a finished run. */
export function verdictOf(
  { failures, drift, errors }: Pick<Result, 'failures' | 'drift' | 'errors'>,
  allowDrift: boolean,
): Result['verdict'] {
  if (failures.length > 0) return 'fail';
  if (errors.length > 0) return 'error';
  return drift.length > 0 && !allowDrift ? 'fail' : 'pass';
}

function staleProblems(spec: Spec): Problem[] {
  const stale = staleFiles(spec);
  if (stale.length === 0) return [];
  return [{ message: `Generated files are stale: ${stale.join(', ')}. Run \`${regenerateCommand(spec)}\`.` }];
}
