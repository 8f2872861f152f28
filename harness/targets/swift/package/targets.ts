import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { quote } from 'shlex';
import { z } from 'zod';
import { BuildFailure, cachedBuild } from '../../../places/cache.ts';
import { run } from '../../../places/run.ts';
import { CannotCheck } from '../../../problem.ts';
import { shownPath } from '../../../shown-path.ts';
import { swiftRecipe } from '../program.ts';
import type { Toolchain } from '../toolchain.ts';
import { copyOfPackage } from './files.ts';

const description = z.object({
  targets: z.array(
    z.object({
      name: z.string(),
      c99name: z.string().optional(),
      type: z.string(),
      module_type: z.string(),
      path: z.string(),
      sources: z.array(z.string()),
    }),
  ),
});

export interface PackageTarget {
  name: string;
  module: string;
  /** Only such a target can be imported, and so checked through its package. */
  isSwiftLibrary: boolean;
  isTest: boolean;
  /** Absolute, as are the sources. */
  folder: string;
  sources: string[];
}

/** Asks SwiftPM: a manifest is a program. */
export async function targetsOf(toolchain: Toolchain, root: string): Promise<PackageTarget[]> {
  const copy = copyOfPackage(root);
  const script = `cd ${quote(`./${copy.root}`)}\n${toolchain.swift} package describe --type json >"$out/json"`;
  const folder = await cachedBuild(toolchain.place, swiftRecipe(toolchain, copy.files, script)).catch(
    (error) => {
      if (!(error instanceof BuildFailure)) throw error;
      const message = `SwiftPM cannot read this package:\n${error.excerpt}`;
      throw new CannotCheck([{ message, location: { file: shownPath(join(root, 'Package.swift')) } }]);
    },
  );
  const { output } = await run(toolchain.place, { script: `cat ${quote(`${folder}/json`)}` });
  return description.parse(JSON.parse(output.slice(output.indexOf('{')))).targets.map((target) => ({
    name: target.name,
    module: target.c99name ?? target.name,
    isSwiftLibrary: target.type === 'library' && target.module_type === 'SwiftTarget',
    isTest: target.type === 'test',
    folder: resolve(root, target.path),
    sources: target.sources.map((source) => resolve(root, target.path, source)),
  }));
}

/** The package's one library, or else the one that declares the function that is called. */
export function chooseTarget(root: string, targets: PackageTarget[], call: string): PackageTarget {
  const libraries = targets.filter(({ isSwiftLibrary }) => isSwiftLibrary);
  const declaration = new RegExp(`\\bfunc\\s+(${call.match(/\w+(?=\()/g)?.join('|')})\\b`);
  const declaring = libraries.filter(({ sources }) =>
    sources.some((path) => declaration.test(readFileSync(path, 'utf8'))),
  );
  const [target, another] = declaring.length > 0 ? declaring : libraries;
  if (target && !another) return target;
  const folders = targets.flatMap(({ isTest, folder }) => (isTest ? [] : shownPath(folder))).sort();
  const message = `Give --swift the folder of the target to check: ${folders.join(', ')}.`;
  throw new CannotCheck([{ message, location: { file: shownPath(join(root, 'Package.swift')) } }]);
}
