import { BuildFailure, cachedBuild, keyOf, type Recipe } from '../../places/cache.ts';
import { CannotCheck } from '../../result/problem.ts';
import { compileProblems, type Diagnostic, parseDiagnostics, type Unit, unitNamed } from './diagnostics.ts';
import { CALL_FILE, type Fit } from './glue.ts';
import type { Toolchain } from './toolchain.ts';

interface Attempt {
  units: Unit[];
  call?: string;
  fit: Fit;
  recipeFor(fit: Fit): Recipe;
}

/**
 * Builds users' code with our glue, and gives the build's folder. Only the compiler can tell which file is a
 * script or what is private, so a failed build is tried again, fitted to its complaints.
 * The result is kept under the key of the first attempt, which the next run then finds at once.
 */
export async function buildFitted(
  { place }: Toolchain,
  { units, call, fit, recipeFor }: Attempt,
): Promise<string> {
  const key = keyOf(recipeFor(fit));
  const tried = new Set<string>();
  while (true) {
    try {
      tried.add(JSON.stringify(fit));
      return await cachedBuild(place, recipeFor(fit), key);
    } catch (error) {
      if (!(error instanceof BuildFailure)) throw error;
      const diagnostics = parseDiagnostics(error.output);
      fit = refit(fit, diagnostics, units);
      if (!tried.has(JSON.stringify(fit))) continue;
      const problems = compileProblems(diagnostics, units, call);
      throw problems.length > 0 ? new CannotCheck(problems) : error;
    }
  }
}

function refit(fit: Fit, diagnostics: Diagnostic[], units: Unit[]): Fit {
  const fileWith = (pattern: RegExp) =>
    diagnostics.flatMap(
      ({ name, message }) => (pattern.test(message) && unitNamed(name, units)?.name) || [],
    )[0];
  const callHas = (pattern: RegExp) =>
    diagnostics.some(({ name, message }) => name.endsWith(CALL_FILE) && pattern.test(message));
  return {
    caller: (callHas(/inaccessible due to/) && fileWith(/declared here/)) || fit.caller,
    script: fit.script ?? fileWith(/not allowed at the top level/),
    onMainActor: fit.onMainActor || callHas(/main actor-isolated/) || undefined,
  };
}
