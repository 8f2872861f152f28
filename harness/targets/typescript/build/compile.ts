import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Loader, type OnLoadResult, type Plugin, type TransformFailure, transform } from 'esbuild';
import { type Entry, isTheirs } from './entry.ts';
import { type TsconfigCache, tsconfigOf } from './tsconfig.ts';

export const SCRIPT = /\.[cm]?[jt]sx?$/;
export const TARGET = `node${process.versions.node}`;

/** What a site's release build has. */
export const ENVIRONMENT = { MODE: 'production', PROD: true, DEV: false, SSR: false, BASE_URL: '/' };

/** Compiles each file under its own tsconfig, and lets it keep its own path. The entry's text is `source`. */
export function compileEach(entry: Entry, source: string, cache: TsconfigCache): Plugin {
  return {
    name: 'compile',
    setup({ onLoad }) {
      onLoad({ filter: SCRIPT, namespace: 'file' }, ({ path, suffix }) => {
        if (suffix === '?raw') return undefined;
        const text = path === entry.path ? source : readFileSync(path, 'utf8');
        const needsCompiling = isTheirs(path, entry) || /import\.meta|__dirname|__filename/.test(text);
        return needsCompiling ? compile(path, text, cache) : undefined;
      });
    },
  };
}

async function compile(path: string, text: string, cache: TsconfigCache): Promise<OnLoadResult> {
  const loader = loaderOf(path);
  const constants = {
    __dirname: dirname(path),
    __filename: path,
    'import.meta.dirname': dirname(path),
    'import.meta.filename': path,
    'import.meta.url': pathToFileURL(path).href,
    'import.meta.env': ENVIRONMENT,
  };
  try {
    const { code } = await transform(text, {
      loader,
      target: TARGET,
      jsx: 'automatic',
      keepNames: true,
      sourcefile: path,
      sourcemap: 'inline',
      sourcesContent: false,
      tsconfigRaw: JSON.stringify({ compilerOptions: tsconfigOf(path, cache)?.config.compilerOptions }),
      define: Object.fromEntries(
        Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
      ),
    });
    // Only from TypeScript does the bundler take a re-export of what turns out to be a type.
    return { contents: code, loader: loader === 'jsx' ? 'js' : 'ts' };
  } catch (error) {
    const { errors } = error as TransformFailure;
    if (errors) return { errors };
    throw error;
  }
}

function loaderOf(path: string): Loader {
  if (path.endsWith('.tsx')) return 'tsx';
  return path.endsWith('ts') ? 'ts' : 'jsx';
}
