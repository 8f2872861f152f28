import { createRequire } from 'node:module';
import { extname } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { join } from 'shlex';
import type { Connection } from '../../places/connection.ts';
import { here } from '../../places/local.ts';
import { serve } from '../serve.ts';
import { scratchFolder } from './scratch.ts';

export const NODE_RUNTIME = `Node ${process.versions.node} with Unicode ${process.versions.unicode}`;

/** `.ts` in a checkout, `.js` once built. */
export const OWN_EXTENSION = extname(import.meta.url);

const TSX = pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href;

/** What Node prints after an uncaught error's message, but for the frames in the user's code. */
const OWN_FRAMES = /^(?: +at .*(?:[( ]node:|[/]edit-parity-\w+[.]mjs|editParityCall).*|Node[.]js v.*)\n/gm;

/** Starts one of programs/ in this Node. tsx is loaded if the program, or what it imports, needs it. */
export function startNode(
  program: string,
  args: string[],
  { tsx = false, flags = [] as string[] } = {},
): Connection {
  const file = fileURLToPath(new URL(`programs/${program}${OWN_EXTENSION}`, import.meta.url));
  const loader = tsx || OWN_EXTENSION === '.ts' ? ['--import', TSX] : [];
  return serve(here, {
    script: `exec ${join([process.execPath, ...flags, ...loader, file, ...args])}`,
    noise: OWN_FRAMES,
  });
}

/** Builds one of programs/ into a file that plain Node starts quickly, and gives the way to start it. */
export async function nodeProgram(name: string): Promise<(...args: string[]) => Connection> {
  if (!built.has(name)) built.set(name, buildProgram(name));
  const file = await (built.get(name) as Promise<string>);
  return (...args) =>
    serve(here, { script: `exec ${join([process.execPath, file, ...args])}`, noise: OWN_FRAMES });
}

const built = new Map<string, Promise<string>>();

async function buildProgram(name: string): Promise<string> {
  const outfile = `${scratchFolder()}/edit-parity-${name}.mjs`;
  const source = fileURLToPath(new URL(`programs/${name}${OWN_EXTENSION}`, import.meta.url));
  await build({ entryPoints: [source], outfile, bundle: true, format: 'esm', platform: 'node' });
  return outfile;
}
