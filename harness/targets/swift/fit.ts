import { BuildFailure, cachedBuild, keyOf, type Recipe } from '../../places/cache.ts';
import { CannotCheck } from '../../problem.ts';
import { compileProblems, type Diagnostic, parseDiagnostics, type Unit, unitNamed } from './diagnostics.ts';
import { CALL_FILE, type Fit } from './glue.ts';
import type { Toolchain } from './toolchain.ts';

/** An optimised build still says why it traps, and each note comes right after its error. */
export const USERS_FLAGS = ['-assert-config', 'Debug', '-diagnostic-style', 'llvm'];

export interface UsersBuild {
  folder: string;
  /** All of their files that were compiled. */
  units: Unit[];
  /** Those of the module that is called. */
  checked: Unit[];
}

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
  const inCall = diagnostics
    .flatMap(({ name, message }) => (name.endsWith(CALL_FILE) ? message : []))
    .join('\n');
  const hidden = /'(\w+)[^']*' (?:in scope|is inaccessible)/.exec(inCall)?.[1];
  const declaration = new RegExp(`\\b(func|let|var|class|enum|struct)\\s+${hidden}\\b`);
  const statement = diagnostics.find(({ message }) => message.endsWith('not allowed at the top level'));
  return {
    caller: (hidden && units.find(({ source }) => declaration.test(source))?.name) || fit.caller,
    script: fit.script ?? (statement && unitNamed(statement.name, units)?.name),
    onMainActor: fit.onMainActor || inCall.includes('main actor-isolated') || undefined,
  };
}
