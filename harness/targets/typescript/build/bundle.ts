import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type BuildFailure, build, type Message } from 'esbuild';
import { CannotCheck, type Problem } from '../../../problem.ts';
import { shownPath } from '../../../shown-path.ts';
import { scratchFolder } from '../scratch.ts';
import { BundleText } from './bundle-text.ts';
import { compileEach, TARGET } from './compile.ts';
import type { Entry } from './entry.ts';
import { type Omissions, resolveImports } from './imports.ts';
import { Origins } from './origins.ts';
import { tsconfigOf } from './tsconfig.ts';

/** A module and all that it imports, as one file for plain Node. Its default export holds the module's exports. */
export interface Bundle extends Omissions {
  path: string;
  text: BundleText;
  origins: Origins;
  /** Those that gave it some code. */
  files: string[];
}

/** `source` stands for the entry's text. Only an ES module is strict, and only it may await at the top. */
export async function bundleOf(entry: Entry, source: string, isModule: boolean): Promise<Bundle> {
  const path = join(scratchFolder(), isModule ? 'their-bundle.mjs' : 'their-bundle.cjs');
  const quoted = JSON.stringify(entry.path);
  const omissions: Omissions = { absent: [], unresolved: new Set() };
  const cache = new Map();
  const conditions = tsconfigOf(entry.path, cache)?.config.compilerOptions?.customConditions ?? [];
  const { metafile } = await build({
    stdin: {
      contents: isModule
        ? `import * as all from ${quoted}; export default all`
        : `module.exports = require(${quoted})`,
      resolveDir: dirname(entry.path),
    },
    banner: {
      js: isModule
        ? `const require = (await import('node:module')).createRequire(${quoted});`
        : `require = require('node:module').createRequire(${quoted});`,
    },
    bundle: true,
    format: isModule ? 'esm' : 'cjs',
    platform: 'node',
    target: TARGET,
    conditions: [...conditions, 'module'],
    define: { 'process.env.NODE_ENV': '"production"' },
    // Each file has been compiled under its own settings by then.
    tsconfigRaw: { compilerOptions: { verbatimModuleSyntax: true, useDefineForClassFields: true } },
    absWorkingDir: process.cwd(),
    outfile: path,
    sourcemap: 'external',
    sourcesContent: false,
    metafile: true,
    logLevel: 'silent',
    plugins: [compileEach(entry, source, cache), resolveImports(omissions, cache)],
  }).catch((failure: BuildFailure) => {
    throw failure.errors ? new CannotCheck(failure.errors.flatMap(problemsOf)) : failure;
  });
  omissions.absent.sort((one, other) => one.specifier.localeCompare(other.specifier, 'en'));
  const inputs = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.entries(inputs));
  return {
    path,
    text: new BundleText(readFileSync(path, 'utf8')),
    origins: new Origins(path, entry),
    files: inputs
      .flatMap(([file, { bytesInOutput }]) => (bytesInOutput > 0 ? file : []))
      .filter((file) => existsSync(file)),
    ...omissions,
  };
}

function problemsOf({ text, location, detail, pluginName }: Message): Problem[] {
  if (detail instanceof CannotCheck) return detail.problems;
  if (!location) return [{ message: text }];
  // The bundler's own lines are those of the compiled text.
  const line = pluginName === 'compile' ? location.line : undefined;
  return [{ message: text, location: { file: shownPath(location.file), line } }];
}
