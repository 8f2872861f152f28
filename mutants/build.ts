import { cpSync, existsSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { join as shellJoin } from 'shlex';
import { packagePath } from '../harness/package-root.ts';
import { here } from '../harness/places/local.ts';
import { LANGUAGES } from '../harness/targets/languages.ts';
import { serve } from '../harness/targets/serve.ts';
import type { TargetSettings } from '../harness/targets/target.ts';
import { isExample, type Mutant, sourceOf } from './mutant.ts';
import { rebuiltLibrary } from './rebuild.ts';

/** Nothing else may use `folder` until the check is over. An example is built as a team's own file is. */
export function codeOf(mutant: Mutant, folder: string): Pick<TargetSettings, 'language' | 'sources'> {
  const { file } = mutant;
  const source = sourceOf(mutant);
  const language = LANGUAGES[extname(file).slice(1)];
  if (isExample(mutant)) {
    const path = join(folder, basename(file));
    writeFileSync(path, source);
    return { language, sources: [path] };
  }
  async function build() {
    const command = file.endsWith('.swift')
      ? await rebuiltLibrary(folder, basename(file), source)
      : copiedReference(join(folder, 'tree'), file, source);
    return { files: [file], runtime: '', start: () => serve(here, { script: `exec ${shellJoin(command)}` }) };
  }
  return { language: { ...language, build }, sources: [] };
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
