import { basename } from 'node:path';
import { cachedBuild, keyOf } from '../../places/cache.ts';
import { OUR_LINES } from './calls/glue.ts';
import { ADAPTER_FILES, compilation, ownSources } from './program.ts';
import type { Layout, Project, Unit } from './project.ts';
import { readSources, type Sources } from './sources.ts';
import type { Toolchain } from './toolchain.ts';

const MODULE = 'Checked';
const ADAPTER = 'EditParityAdapterModule';

/** A team's files, as the separate files of one module. */
export function moduleProject(toolchain: Toolchain, paths: string[]): Project {
  const sources = readSources(paths);
  const units = unitsOf(sources);
  return {
    module: MODULE,
    checked: units,
    units,
    given: { paths, host: toolchain.place.host },
    identity: keyOf({ files: sources, script: '' }),
    async recipe(layout, flags) {
      const adapter = await buildAdapter(toolchain);
      const linked = ['-I', adapter, `${adapter}/${ADAPTER}.o`];
      const all = [...flags, '-enable-bare-slash-regex', '-module-name', MODULE, ...linked];
      return compilation(toolchain, filesOf(layout), all);
    },
  };
}

function unitsOf(sources: Sources): Unit[] {
  const taken = new Set<string>();
  return Object.entries(sources).map(([path, source], index) => {
    // Fit for a string literal, and with the ending that the compiler asks for.
    const name = `${basename(path, '.swift').replace(/[^\w+-]/g, '_')}.swift`;
    // A Mac's disk ignores case.
    const prefix = taken.has(name.toLowerCase()) ? `${index}-` : '';
    taken.add(name.toLowerCase());
    return { name: prefix + name, path, source: withoutEntryPoint(source) };
  });
}

/** Without what only a program's first file may have: a byte order mark, a shebang, `@main`. */
function withoutEntryPoint(source: string): string {
  return source.replace(/^\uFEFF?(#!.*)?/, '').replace(/^([ \t]*(?:@\w+[ \t]+)*)@main\b/gm, '$1');
}

/** A module of its own, so that no name or overload in their code can reach into it. */
function buildAdapter(toolchain: Toolchain): Promise<string> {
  const flags = ['-parse-as-library', '-module-name', ADAPTER, '-emit-module', '-emit-object'];
  const recipe = compilation(
    toolchain,
    ownSources(...ADAPTER_FILES, 'Adapter/Printing.swift'),
    flags,
    `${ADAPTER}.o`,
  );
  return cachedBuild(toolchain.place, recipe);
}

/** The unit that is compiled as part of main.swift, and how many lines of ours stand before it. */
export function scriptOf({ sources, script }: Layout) {
  return {
    name: script ?? Object.keys(sources).find((name) => name.toLowerCase() === 'main.swift') ?? '',
    shift: 3,
  };
}

function filesOf(layout: Layout): Sources {
  const { sources, added, serve } = layout;
  const { name } = scriptOf(layout);
  const { [name]: source, ...others } = sources;
  // The adapter goes last, since a script's globals are set up in order.
  const main = `import ${ADAPTER}
EditParityAdapter.printAtOnce()
${source === undefined ? '' : `#sourceLocation(file: "${name}", line: 1)\n${source}\n${OUR_LINES}`}
EditParityAdapter.printInBlocks()
${serve}
`;
  return { 'main.swift': main, ...others, ...added };
}
