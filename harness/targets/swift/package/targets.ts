import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { z } from 'zod';
import { CannotCheck } from '../../../problem.ts';
import { shownPath } from '../../../shown-path.ts';
import { namesCalledIn } from '../calls/glue.ts';
import type { Toolchain } from '../toolchain.ts';
import { askSwiftPM } from './ask.ts';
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
  const output = await askSwiftPM(toolchain, copyOfPackage(root), 'describe --type json >"$out/text"');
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
  const declaration = new RegExp(`\\bfunc\\s+(${namesCalledIn(call).join('|')})\\b`);
  const declaring = libraries.filter(({ sources }) =>
    sources.some((path) => declaration.test(readFileSync(path, 'utf8'))),
  );
  const [target, another] = declaring.length > 0 ? declaring : libraries;
  if (target && !another) return target;
  const folders = targets
    .flatMap(({ isTest, folder, sources }) => (isTest || sources.length === 0 ? [] : shownPath(folder)))
    .sort();
  const message = `Give --swift the folder of the target to check: ${folders.join(', ')}.`;
  throw new CannotCheck([{ message, location: { file: shownPath(join(root, 'Package.swift')) } }]);
}
