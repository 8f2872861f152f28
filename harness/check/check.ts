import type { CheckOptions, Progress } from '../hold/options.ts';
import { merge, type Outcome } from '../hold/outcome.ts';
import { CannotCheck, type Problem } from '../problem.ts';
import type { Result } from '../result/result.ts';
import { loadSpec } from '../spec/load.ts';
import { regenerateCommand, staleFiles } from '../spec/regenerate.ts';
import { saveCases } from '../spec/save.ts';
import type { Spec } from '../spec/spec.ts';
import { currentCommit, machineRecord } from './record.ts';
import { runSteps } from './steps.ts';

/** The whole of `edit-parity check`: from the spec and the settings to one result. */
export async function check(options: CheckOptions, progress?: Progress): Promise<Result> {
  const start = performance.now();
  const commit = currentCommit();
  const { seed, runs } = options;
  const isHeld = options.targets.some(({ distance }) => distance);
  const parts: Partial<Outcome>[] = [];
  let spec: Spec | undefined;
  try {
    spec = loadSpec(options.spec, options.choices);
    const outcome = await runSteps(spec, options, progress);
    parts.push(outcome, { errors: isHeld ? staleProblems(spec, outcome) : [] });
    if (options.save && outcome.toSave.length > 0) parts.push({ written: [saveCases(spec, outcome.toSave)] });
  } catch (error) {
    if (!(error instanceof CannotCheck)) throw error;
    parts.push({ errors: error.problems });
  }

  const { toSave: _, written, ...outcome } = merge(parts);
  const contract =
    spec && isHeld
      ? {
          version: spec.contract.version,
          unicode: spec.contract.unicode.data.version,
          metric: spec.contract.metric,
          unit: spec.contract.unit,
          directory: options.spec,
        }
      : undefined;
  return {
    version: 1,
    verdict: verdictOf(outcome),
    seconds: Math.round(performance.now() - start) / 1000,
    run: { seed, runs, ...machineRecord(), commit: await commit, contract },
    ...outcome,
    waivers: [...new Set(outcome.targets.flatMap(({ waivers = [] }) => waivers))].sort(),
    saved: written.join(', ') || undefined,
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

function staleProblems(spec: Spec, { targets }: Outcome): Problem[] {
  const stale = staleFiles(
    spec,
    targets.flatMap(({ files }) => files),
  );
  if (stale.length === 0) return [];
  return [{ message: `Generated files are stale: ${stale.join(', ')}. Run \`${regenerateCommand(spec)}\`.` }];
}
