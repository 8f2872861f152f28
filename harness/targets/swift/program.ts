import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { join, quote } from 'shlex';
import { packagePath } from '../../package-root.ts';
import type { Files, Recipe } from '../../places/cache.ts';
import type { Connection } from '../../places/connection.ts';
import { serve } from '../serve.ts';
import type { Toolchain } from './toolchain.ts';

/** On Linux a trap's message is followed by a screenful of bare addresses. A backtrace's frames, tagged `[ra]`, stay. */
const STACK_TRACE = /^(?:Current stack trace:|\d+ +(?!\[)\S+ +0x[\da-f]{8,} .*)\n/gm;

export const ADAPTER_FILES = [
  'Driver/Transport.swift',
  'Adapter/Adapter.swift',
  'Adapter/Branches.swift',
  'Adapter/JSON.swift',
  'Adapter/Names.swift',
];

/** The recipe for `script`, run with the toolchain set up. */
export function swiftRecipe({ prelude, identity }: Toolchain, files: Files, script: string): Recipe {
  return { files, script: `${prelude}\n${script}`, identity };
}

/** The recipe that compiles `files` as one optimised module, into the file `$out/${product}`. */
export function compilation(
  toolchain: Toolchain,
  files: Files,
  flags: string[],
  product = 'program',
): Recipe {
  const sources = Object.keys(files).map((name) => `./${name}`);
  const command = join(['-O', '-wmo', '-swift-version', '5', '-suppress-warnings', ...flags, ...sources]);
  return swiftRecipe(toolchain, files, `${toolchain.swiftc} ${command} -o "$out"/${product}`);
}

/** Starts the program in a build's folder. Sets and dictionaries keep one order, so that a run can be repeated. */
export function startProgram({ place, prelude }: Toolchain, folder: string): Connection {
  const script = `${prelude}\nexport SWIFT_DETERMINISTIC_HASHING=1\nexec ${quote(`${folder}/program`)}`;
  return serve(place, { script, noise: STACK_TRACE });
}

/** Files of ours, given by their paths under swift/, by their names. */
export function ownSources(...paths: string[]): Record<string, string> {
  return Object.fromEntries(
    paths.map((path) => [basename(path), readFileSync(packagePath('swift', path), 'utf8')]),
  );
}
