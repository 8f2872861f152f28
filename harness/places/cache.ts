import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { createTar } from 'nanotar';
import { join } from 'shlex';
import { packagePath } from '../package-root.ts';
import { CannotCheck } from '../problem.ts';
import { here } from './local.ts';
import type { Place } from './place.ts';
import { run } from './run.ts';

/** By relative path. */
export type Files = Record<string, string | Uint8Array>;

export interface Recipe {
  files: Files;
  /** POSIX sh, run among the files. It leaves what is to be kept in the folder `$out`. */
  script: string;
  /** Whatever else decides the result, such as the compiler's version. */
  identity?: string;
}

/** The script of a recipe failed. Failures are never cached. */
export class BuildFailure extends CannotCheck {
  readonly output: string;
  readonly excerpt: string;

  constructor(output: string) {
    const excerpt = output.trim().split('\n').slice(-30).join('\n');
    super(`The build failed:\n${excerpt}`);
    this.excerpt = excerpt;
    this.output = output;
  }
}

/** Gives the folder, at that place, that holds what the recipe makes. It is made only once. */
export async function cachedBuild(place: Place, recipe: Recipe, key = keyOf(recipe)): Promise<string> {
  const script = `key=${key}\n${readFileSync(packagePath('harness', 'places', 'cache.sh'), 'utf8')}`;
  const { succeeded, status, output, log } = await run(place, { script }, pack(recipe));
  if (succeeded) return output.slice(output.lastIndexOf('\n') + 1);
  if (output !== '') throw new BuildFailure(output);
  throw new CannotCheck(
    `Could not build in the cache folder (${status}). XDG_CACHE_HOME chooses another.\n${log.trim()}`,
  );
}

/** Gives the text that the recipe leaves in `$out/text`. It is made only once. */
export async function cachedText(place: Place, recipe: Recipe): Promise<string> {
  const folder = await cachedBuild(place, recipe);
  const { succeeded, status, output, log } = await run(place, { script: join(['cat', `${folder}/text`]) });
  if (succeeded) return output;
  throw new CannotCheck(`Could not read from the cache folder (${status}).\n${log.trim()}`);
}

/** Gives what `compute` gave under this key before, as JSON keeps it, or else computes it. */
export async function cachedValue<Value>(key: string, compute: () => Promise<Value>): Promise<Value> {
  const script = `cat "\${XDG_CACHE_HOME:-$HOME/.cache}/edit-parity/builds/${key}/value.json"`;
  const { succeeded, output } = await run(here, { script });
  if (succeeded) return JSON.parse(output);
  const value = await compute();
  await cachedBuild(here, copyOf({ 'value.json': JSON.stringify(value) }), key);
  return value;
}

/** A recipe that only keeps its files. */
export const copyOf = (files: Files): Recipe => ({ files, script: 'cp -R . "$out"' });

export function keyOf({ files, script, identity }: Recipe): string {
  const hash = createHash('sha256').update(JSON.stringify([script, identity]));
  for (const [name, content] of Object.entries(files)) {
    hash.update(JSON.stringify([name, Buffer.byteLength(content)])).update(content);
  }
  return hash.digest('hex').slice(0, 32);
}

/** A tar header holds 100 bytes of name, so a longer one travels under a number and is moved. */
function pack({ files, script }: Recipe): Uint8Array {
  const moves: string[] = [];
  const entries = Object.entries(files).map(([name, data], index) => {
    if (Buffer.byteLength(`sources/${name}`) < 100) return { name: `sources/${name}`, data };
    moves.push(join(['mkdir', '-p', `./${posix.dirname(name)}`]), join(['mv', `../${index}`, `./${name}`]));
    return { name: String(index), data };
  });
  return createTar([...entries, { name: 'recipe', data: [...moves, script].join('\n') }]);
}
