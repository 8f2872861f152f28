import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { join } from 'shlex';
import type { Connection } from '../../places/connection.ts';
import { here } from '../../places/local.ts';
import { serve } from '../serve.ts';
import type { Bundle } from './build/bundle.ts';
import { GLUE_NAME } from './glue.ts';
import type { Plan } from './programs/answerers.ts';
import type { Unmarked } from './reach/conditions.ts';
import { scratchFolder } from './scratch.ts';

export const NODE_RUNTIME = `Node ${process.versions.node} with Unicode ${process.versions.unicode}`;

/** `.ts` in a checkout, `.js` once built. */
export const OWN_EXTENSION = extname(import.meta.url);

/** What Node prints after an uncaught error's message, but for the frames in the user's code. */
const OWN_FRAMES = new RegExp(
  `^(?: +at .*(?:[( ]node:|/edit-parity-\\w+[.]mjs|${GLUE_NAME}).*|Node[.]js v.*)\n`,
  'gm',
);

type ProgramName = 'calls' | 'library' | 'probe' | 'survey';
type Start = (...args: string[]) => Connection;

const built = new Map<ProgramName, Promise<string>>();

/** Builds one of programs/ into a file that plain Node starts quickly, and gives the way to start it. */
export async function nodeProgram(name: ProgramName): Promise<Start> {
  if (!built.has(name)) built.set(name, buildProgram(name));
  const file = await (built.get(name) as Promise<string>);
  return (...args) =>
    serve(here, { script: `exec ${join([process.execPath, file, ...args])}`, noise: OWN_FRAMES });
}

/** The same for a program that serves a bundle. Its log names the files that the bundle was made from. */
export async function serverOf(
  name: ProgramName,
  bundle: Bundle,
  calls: Plan['calls'],
  unmarked?: Unmarked,
): Promise<Start> {
  const start = await nodeProgram(name);
  const plan: Plan = { bundle: bundle.path, calls };
  return (...args) => {
    const connection = start(JSON.stringify(plan), ...args);
    const ended = connection.ended.then((ending) => ({
      ...ending,
      log: bundle.origins.translate(ending.log, unmarked?.position),
    }));
    return { ...connection, ended };
  };
}

async function buildProgram(name: ProgramName): Promise<string> {
  const outfile = `${scratchFolder()}/edit-parity-${name}.mjs`;
  const source = fileURLToPath(new URL(`programs/${name}${OWN_EXTENSION}`, import.meta.url));
  await build({ entryPoints: [source], outfile, bundle: true, format: 'esm', platform: 'node' });
  return outfile;
}
