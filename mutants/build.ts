import { cpSync, existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { join as shellJoin } from 'shlex';
import { packagePath } from '../harness/package-root.ts';
import { here } from '../harness/places/local.ts';
import { serve } from '../harness/targets/serve.ts';
import { usersSwiftFrom } from '../harness/targets/swift/index.ts';
import { findToolchain } from '../harness/targets/swift/toolchain.ts';
import type { Program } from '../harness/targets/target.ts';
import { EXAMPLE } from './catalogue/example.ts';
import { applyEdits, type Mutant } from './mutant.ts';
import { rebuiltLibrary } from './rebuild.ts';

/** Builds a mutant. `folder` is scratch space that no other build uses until this target is done with. */
export async function buildMutant(mutant: Mutant, folder: string): Promise<Program> {
  const source = applyEdits(readFileSync(packagePath(mutant.file), 'utf8'), mutant);
  if (mutant.file === EXAMPLE) return usersSwiftFrom(await findToolchain(), { [basename(EXAMPLE)]: source });
  const command = mutant.file.endsWith('.swift')
    ? await rebuiltLibrary(folder, basename(mutant.file), source)
    : copiedReference(join(folder, 'tree'), mutant.file, source);
  return {
    files: [mutant.file],
    runtime: '',
    start: () => serve(here, { script: `exec ${shellJoin(command)}` }),
  };
}

function copiedReference(tree: string, file: string, source: string): string[] {
  for (const path of ['package.json', 'spec', 'ts-ref', 'harness', 'mutants']) {
    cpSync(packagePath(path), join(tree, path), { recursive: true });
  }
  if (!existsSync(join(tree, 'node_modules')))
    symlinkSync(packagePath('node_modules'), join(tree, 'node_modules'));
  writeFileSync(join(tree, file), source);
  return [process.execPath, '--import', 'tsx', join(tree, 'mutants/serve-reference.ts')];
}
