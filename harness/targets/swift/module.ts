import { basename } from 'node:path';
import { cachedBuild } from '../../places/cache.ts';
import type { Unit } from './diagnostics.ts';
import { buildFitted, USERS_FLAGS, type UsersBuild } from './fit.ts';
import { asMain, DEFAULT_CALL, type Fit, withCall, withoutEntryPoint } from './glue.ts';
import { compilation, ownSources } from './program.ts';
import type { Sources } from './sources.ts';
import type { Toolchain } from './toolchain.ts';

const ADAPTER = 'EditParityAdapterModule';

/** Builds users' files as they are, as the separate files of one module. */
export async function buildModule(
  toolchain: Toolchain,
  sources: Sources,
  call?: string,
): Promise<UsersBuild> {
  const units = Object.entries(sources).map(([path, source], index, all) => {
    const isFirst = all.findIndex(([other]) => sameName(other, path)) === index;
    return { name: `${isFirst ? '' : `${index}-`}${safeName(path)}`, path, source };
  });
  const adapter = await buildAdapter(toolchain);
  const flags = [
    ...USERS_FLAGS,
    '-enable-bare-slash-regex',
    '-module-name',
    'Checked',
    '-I',
    adapter,
    `${adapter}/${ADAPTER}.o`,
  ];
  const script = units.find(({ name }) => name.toLowerCase() === 'main.swift')?.name;
  const folder = await buildFitted(toolchain, {
    units,
    call,
    fit: { caller: units[0].name, script },
    recipeFor: (fit) => compilation(toolchain, layOut(units, call ?? DEFAULT_CALL, fit), flags),
  });
  return { folder, units, checked: units };
}

/** A module of its own, so that no name or overload in users' code can reach into it. */
function buildAdapter(toolchain: Toolchain): Promise<string> {
  const files = ownSources('Driver/Transport.swift', 'Adapter/Adapter.swift', 'Adapter/Printing.swift');
  const flags = ['-parse-as-library', '-module-name', ADAPTER, '-emit-module', '-emit-object'];
  return cachedBuild(toolchain.place, compilation(toolchain, files, flags, `${ADAPTER}.o`));
}

function layOut(units: Unit[], call: string, fit: Fit): Sources {
  const files: Sources = { 'main.swift': asMain() };
  for (const { name, source: original } of units) {
    const plain = withoutEntryPoint(original);
    const source = name === fit.caller ? withCall(plain, call, fit) : plain;
    if (name === fit.script) files['main.swift'] = asMain({ name, source });
    else files[name] = source;
  }
  return files;
}

/** Fit for a string literal, and with the ending that the compiler asks for. */
const safeName = (path: string) => `${basename(path, '.swift').replace(/[^\w+-]/g, '_')}.swift`;

// A Mac's disk ignores case.
const sameName = (one: string, other: string) =>
  safeName(one).toLowerCase() === safeName(other).toLowerCase();
