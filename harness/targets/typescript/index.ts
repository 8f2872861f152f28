import { existsSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { CannotCheck, type Location, type Problem } from '../../problem.ts';
import { shownPath } from '../../shown-path.ts';
import type { Code, Program } from '../target.ts';
import { NODE_RUNTIME, startNode } from './node.ts';
import type { Survey } from './programs/survey.ts';

/** Top-level code that takes longer is left to the check itself, which has deadlines. */
const SURVEY_MILLISECONDS = 15_000;

const SHIPPED_EXPORTS = ['DistanceError', 'SearchIndex', 'distanceWithin', 'graphemes'];

/** A team's own module, as `FILE[#export]` or `PACKAGE[#export]`. */
export async function buildTypeScript({ sources: [reference] }: Code): Promise<Program> {
  const [, specifier, ...name] = (existsSync(reference) ? undefined : /^(.+)#([^#/]+)$/.exec(reference)) ?? [
    '',
    reference,
  ];
  const { url, functions, hasExport, fault } = await survey(specifier, name);
  if (url === undefined || !url.startsWith('file:') || !existsSync(new URL(url))) {
    throw new CannotCheck(`--ts ${specifier}: there is no such file, nor such a package installed here.`);
  }
  const path = fileURLToPath(url);
  const file = shownPath(path);
  if (fault !== undefined) throw new CannotCheck(faultProblems(fault, file));
  if (functions && !hasExport) {
    throw new CannotCheck([{ message: describeMissing(name[0], functions, specifier), location: { file } }]);
  }
  // The shipped library takes nothing from the runtime's Unicode, so nothing that it does is drift.
  const isShipped = SHIPPED_EXPORTS.every((shipped) => functions?.includes(shipped));
  return {
    files: [file],
    runtime: NODE_RUNTIME,
    start: () => startNode('module', [url, ...name], { tsx: true }),
    probe: isShipped ? undefined : async () => startNode('probe', []),
    locate: (log) => locateThrow(log, [url, path], file),
  };
}

async function survey(specifier: string, name: string[]): Promise<Survey> {
  const flags = ['--experimental-import-meta-resolve'];
  const { answers, ended, kill } = startNode('survey', [specifier, ...name], { tsx: true, flags });
  const deadline = setTimeout(kill, SURVEY_MILLISECONDS);
  const lines = (await text(answers)).split('\n').filter(Boolean);
  clearTimeout(deadline);
  const { status, log } = await ended;
  if (lines.length === 0)
    throw new CannotCheck(`Node could not look for ${specifier} (${status}).\n${log.trim()}`);
  return Object.assign({}, ...lines.map((line) => JSON.parse(line)));
}

function faultProblems(fault: string, file: string): Problem[] {
  const errors = [...fault.matchAll(/^(.+?):(\d+):\d+: ERROR: (.*)$/gm)];
  if (errors.length === 0) return [{ message: fault.split('\n')[0], location: { file } }];
  // tsx names an .mts or .cts file as if it were .ts.
  return errors.map(([, path, line, message]) => ({
    message,
    location: { file: existsSync(path) ? shownPath(path) : file, line: Number(line) },
  }));
}

function describeMissing(name: string | undefined, functions: string[], specifier: string): string {
  const wanted = name ? `no function \`${name}\`` : 'neither a function `distance` nor a default one';
  if (functions.length === 0) return `It exports ${wanted}, nor any other.`;
  return `It exports ${wanted}. It has: ${functions.join(', ')}. Name one, as in --ts '${specifier}#${functions[0]}'.`;
}

function locateThrow(log: string, spellings: string[], file: string): Location | undefined {
  const frames = log.split('\n').filter((line) => /^\s+at /.test(line));
  const lines = frames.flatMap((frame) =>
    spellings.flatMap((spelling) => frame.split(`${spelling}:`)[1] ?? []),
  );
  return lines.length > 0 ? { file, line: Number.parseInt(lines[0], 10) } : undefined;
}
