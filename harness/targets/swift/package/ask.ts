import { quote } from 'shlex';
import { BuildFailure, cachedText } from '../../../places/cache.ts';
import { CannotCheck } from '../../../problem.ts';
import { swiftRecipe } from '../program.ts';
import type { Toolchain } from '../toolchain.ts';
import type { PackageCopy } from './files.ts';

/** Runs `swift package` in the copy. The rest of the command leaves its answer in `$out/text`. */
export async function askSwiftPM(toolchain: Toolchain, copy: PackageCopy, rest: string): Promise<string> {
  const script = `cd ${quote(`./${copy.root}`)}\n${toolchain.swift} package ${rest}`;
  try {
    return await cachedText(toolchain.place, swiftRecipe(toolchain, copy.files, script));
  } catch (error) {
    if (!(error instanceof BuildFailure)) throw error;
    const message = `SwiftPM cannot read this package:\n${error.excerpt}`;
    throw new CannotCheck([{ message, location: { file: copy.manifest } }]);
  }
}
