import { readFileSync } from 'node:fs';
import { extname, resolve } from 'node:path';
import type { OnResolveArgs, OnResolveResult, Plugin, PluginBuild } from 'esbuild';
import { createPathsMatcher } from 'get-tsconfig';
import type { Location } from '../../../problem.ts';
import { shownPath } from '../../../shown-path.ts';
import { HOOKS } from '../programs/load.ts';
import { SCRIPT } from './compile.ts';
import { type TsconfigCache, tsconfigOf } from './tsconfig.ts';

/** An import that cannot be loaded here. Any use of it stops the process, so it never shapes an answer. */
export interface AbsentImport {
  specifier: string;
  location: Location;
  reason: string;
  /** It is imported for its effects, which may be on anything. */
  isBare: boolean;
}

/** What a bundle does without. */
export interface Omissions {
  absent: AbsentImport[];
  /** What `require()` or `import()` asks for in vain. The code may catch that, and answer another way. */
  unresolved: Set<string>;
}

const STYLE = /\.(css|s[ac]ss|less|styl|pcss)(\?(inline|url))?$/;
const MEDIA =
  /\.(svg|png|jpe?g|gif|webp|avif|ico|bmp|woff2?|[ot]tf|eot|mp[34]|webm|wav|ogg)(\?(inline|url|react))?$/;
const DATA = ['', '.json', '.txt', '.node'];

/** Resolves imports as a site's bundler does, and records those that cannot be loaded. */
export function resolveImports({ absent, unresolved }: Omissions, cache: TsconfigCache): Plugin {
  const standIn = (path: string, value: string) => ({ path, namespace: 'stand-in', pluginData: value });
  return {
    name: 'imports',
    setup(build) {
      build.onResolve({ filter: /./ }, async (request) => {
        const { path, kind, importer, resolveDir, pluginData } = request;
        if (pluginData === 'again' || importer === '<stdin>') return undefined;
        if (STYLE.test(path)) return standIn(path, '{}');
        if (MEDIA.test(path)) return standIn(path, JSON.stringify(path));
        const found = await resolveThroughAliases(build, request, cache);
        if (found && canLoad(found)) return found;
        // Node fails on such a call only if it is made.
        if (kind !== 'import-statement') {
          unresolved.add(path);
          return { path: path.startsWith('.') ? resolve(resolveDir, path) : path, external: true };
        }
        const reason = found ? 'is not JavaScript, TypeScript or JSON' : 'cannot be found';
        absent.push({ specifier: path, reason, ...findImport(path, importer) });
        return standIn(path, `${HOOKS}.absent(${JSON.stringify(path)})`);
      });
      build.onLoad({ filter: /./, namespace: 'stand-in' }, ({ pluginData }) => ({
        contents: `module.exports = ${pluginData}`,
      }));
      build.onLoad({ filter: /./, namespace: 'file' }, ({ path, suffix }) => {
        if (suffix === '?raw') return { contents: readFileSync(path), loader: 'text' };
        return path.endsWith('.node')
          ? { contents: `process.dlopen(module, ${JSON.stringify(path)})` }
          : undefined;
      });
    },
  };
}

async function resolveThroughAliases(
  build: PluginBuild,
  { path, kind, importer, resolveDir }: OnResolveArgs,
  cache: TsconfigCache,
): Promise<OnResolveResult | undefined> {
  const tsconfig = /^[./]/.test(path) ? undefined : tsconfigOf(importer, cache);
  const aliases = (tsconfig && createPathsMatcher(tsconfig)?.(path)) ?? [];
  for (const candidate of [...aliases, path]) {
    const found = await build.resolve(candidate, { kind, importer, resolveDir, pluginData: 'again' });
    if (found.errors.length === 0) return found;
  }
  return undefined;
}

function canLoad({ path = '', external, suffix }: OnResolveResult): boolean {
  return external || suffix === '?raw' || SCRIPT.test(path) || DATA.includes(extname(path));
}

function findImport(specifier: string, importer: string): Pick<AbsentImport, 'location' | 'isBare'> {
  const lines = readFileSync(importer, 'utf8').replaceAll('"', "'").split('\n');
  const index = lines.findIndex((line) => line.includes(`'${specifier}'`));
  return {
    location: { file: shownPath(importer), line: index < 0 ? undefined : index + 1 },
    isBare: lines.some((line) => line.replaceAll(' ', '').includes(`import'${specifier}'`)),
  };
}
