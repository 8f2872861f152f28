/** Questions for the compiler that need no build. */
import { join, quote } from 'shlex';
import { cachedBuild } from '../../places/cache.ts';
import { run } from '../../places/run.ts';
import type { Problem } from '../../problem.ts';
import { parseErrors, problemsIn } from './diagnostics.ts';
import { swiftRecipe } from './program.ts';
import type { Unit } from './project.ts';
import type { Sources } from './sources.ts';
import type { Toolchain } from './toolchain.ts';

export async function syntaxProblems(toolchain: Toolchain, units: Unit[]): Promise<Problem[]> {
  const files = Object.fromEntries(units.map(({ name, source }) => [name, source]));
  const errors = await errorsOf(toolchain, files, ['-parse', '-enable-bare-slash-regex']);
  return problemsIn(
    errors.filter(({ message }) => !message.includes('top level')),
    units,
  );
}

/** Those of these `#if` conditions that do not hold where the code is built. */
export async function falseConditions(toolchain: Toolchain, conditions: string[]): Promise<Set<string>> {
  if (conditions.length === 0) return new Set();
  const source = conditions.map(
    (condition, index) => `#if ${condition}\n#else\n#error("${index}")\n#endif\n`,
  );
  const errors = await errorsOf(toolchain, { 'Conditions.swift': source.join('') }, ['-typecheck']);
  return new Set(errors.flatMap(({ message }) => conditions[Number(message)] ?? []));
}

async function errorsOf(toolchain: Toolchain, files: Sources, flags: string[]) {
  const names = Object.keys(files).map((name) => `./${name}`);
  const command = join([...flags, '-wmo', '-swift-version', '5', '-diagnostic-style', 'llvm', ...names]);
  const script = `${toolchain.swiftc} ${command} >"$out/log" 2>&1 || grep -q error: "$out/log"`;
  const folder = await cachedBuild(toolchain.place, swiftRecipe(toolchain, files, script));
  return parseErrors((await run(toolchain.place, { script: `cat ${quote(`${folder}/log`)}` })).output);
}
