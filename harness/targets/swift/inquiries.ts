/** Questions for the compiler that need no build. */
import { join } from 'shlex';
import { cachedText } from '../../places/cache.ts';
import type { Problem } from '../../problem.ts';
import { parseErrors, problemsIn } from './diagnostics.ts';
import { swiftRecipe } from './program.ts';
import type { Unit } from './project.ts';
import type { Sources } from './sources.ts';
import type { Toolchain } from './toolchain.ts';

export async function syntaxProblems(toolchain: Toolchain, units: Unit[]): Promise<Problem[]> {
  if (units.length === 0) return [];
  const files = Object.fromEntries(units.map(({ name, source }) => [name, source]));
  const errors = await errorsOf(toolchain, files, ['-parse', '-enable-bare-slash-regex']);
  return problemsIn(
    errors.filter(({ message }) => !message.includes('top level')),
    units,
  );
}

/** Whether each of these `#if` conditions holds where the code is built. One that is ill-formed is left out. */
export async function truthOf(toolchain: Toolchain, conditions: string[]): Promise<Map<string, boolean>> {
  if (conditions.length === 0) return new Map();
  const source = conditions.map(
    (condition, index) =>
      `#if ${condition}\n#error("${index} true")\n#else\n#error("${index} false")\n#endif\n`,
  );
  const errors = await errorsOf(toolchain, { 'Conditions.swift': source.join('') }, ['-typecheck']);
  const answers = errors
    .map(({ message }) => /^(\d+) (true|false)$/.exec(message))
    .filter((answer) => answer !== null);
  return new Map(answers.map(([, index, truth]) => [conditions[Number(index)], truth === 'true']));
}

async function errorsOf(toolchain: Toolchain, files: Sources, flags: string[]) {
  const names = Object.keys(files).map((name) => `./${name}`);
  const command = join([...flags, '-wmo', '-swift-version', '5', '-diagnostic-style', 'llvm', ...names]);
  const script = `${toolchain.swiftc} ${command} >"$out/text" 2>&1 || grep -q '[.]swift:[0-9]*:[0-9]*: error:' "$out/text" || { cat "$out/text"; exit 1; }`;
  return parseErrors(await cachedText(toolchain.place, swiftRecipe(toolchain, files, script)));
}
