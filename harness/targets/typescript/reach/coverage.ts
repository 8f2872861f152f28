import { readdirSync, readFileSync } from 'node:fs';
import type { Profiler } from 'node:inspector';
import { join } from 'node:path';
import type { Location } from '../../../problem.ts';
import type { Coverage } from '../../target.ts';
import type { Bundle } from '../build/bundle.ts';
import { libraryOf } from '../library.ts';
import type { Counts } from '../programs/calls.ts';
import type { Node } from '../source/syntax.ts';
import type { TracedCall } from './calls.ts';
import type { Unmarked } from './conditions.ts';

/** What may come before a branch's first statement or operand. */
const OPENING = /^(?:[\s{}();,?:&|]|else\b|catch\b(?: \(.*\))?|finally\b|\/\/.*|\/\*[\s\S]*?\*\/)*/;

/** The branches of the calls' code that no process ran, from the counts that the processes left in `folder`. */
export function readCoverage(
  folder: string,
  calls: TracedCall[],
  bundle: Bundle,
  unmarked: Unmarked,
): Coverage {
  const files = readdirSync(folder).filter((name) => name.endsWith('.json'));
  if (files.length === 0) return { unmeasured: 'Every process was stopped before it could say what it ran.' };
  const counts: Counts[] = files.map((name) =>
    JSON.parse(readFileSync(join(folder, name), 'utf8'), (key, value) =>
      key.endsWith('Offset') ? unmarked.offset(value) : value,
    ),
  );
  // With one place to spare, every run of marks has an end.
  const missed = inScope(calls, counts, bundle.text.code.length + 1);
  for (const functions of counts.flatMap(({ loading, answering }) => [loading, answering])) {
    const ran = marksOf(functions, missed.length);
    for (let offset = 0; offset < missed.length; offset++) missed[offset] &= 1 - ran[offset];
  }
  const places = runsOf(missed).flatMap(([start, end]) => locate(start, end, bundle));
  const distinct = new Map(places.map((place) => [`${place.file}:${place.line}`, place]));
  const called = new Set(calls.map(({ location }) => location.file));
  const unreached = [...distinct.values()].filter(
    ({ file }) => called.has(file) || libraryOf(file) === undefined,
  );
  return {
    unreached: unreached.sort(
      (one, other) => one.file.localeCompare(other.file, 'en') || one.line - other.line,
    ),
  };
}

/** Marks the functions that the calls name, and any other that ran for them, as through a table or a callback. */
function inScope(calls: TracedCall[], counts: Counts[], length: number): Uint8Array {
  const marks = new Uint8Array(length);
  const mark = (nodes: Node[], value: number) => {
    for (const { start, end } of nodes.map((node) => node.range())) marks.fill(value, start.index, end.index);
  };
  const reached = calls.flatMap(({ reach }) => reach.functions);
  const reachedIds = new Set(reached.map((node) => node.id()));
  const isReached = (method: Node) =>
    [method, ...method.children()].some((node) => reachedIds.has(node.id()));
  mark(reached, 1);
  mark(
    calls.flatMap(({ reach }) => [...reach.waiting.values()].flat()).filter((method) => !isReached(method)),
    0,
  );
  for (const { functionName, ranges } of counts.flatMap(({ answering }) => answering)) {
    const [{ count, startOffset, endOffset }] = ranges;
    // V8's own functions for a class's fields span the whole class.
    if (count > 0 && !functionName.startsWith('<')) marks.fill(1, startOffset, endOffset);
  }
  mark(
    calls.flatMap(({ glue }) => glue ?? []),
    0,
  );
  return marks;
}

/** An inner range overrules the one around it. */
function marksOf(functions: Profiler.FunctionCoverage[], length: number): Uint8Array {
  const marks = new Uint8Array(length);
  const ranges = functions
    .filter(({ functionName }) => !functionName.startsWith('<'))
    .flatMap((each) => each.ranges)
    .sort((one, other) => one.startOffset - other.startOffset || other.endOffset - one.endOffset);
  for (const { count, startOffset, endOffset } of ranges)
    marks.fill(Number(count !== 0), startOffset, endOffset);
  return marks;
}

function runsOf(marks: Uint8Array): [number, number][] {
  const runs: [number, number][] = [];
  for (let start = marks.indexOf(1), end = 0; start >= 0; start = marks.indexOf(1, end)) {
    end = marks.indexOf(0, start);
    runs.push([start, end]);
  }
  return runs;
}

function locate(start: number, end: number, { text, origins }: Bundle): Required<Location>[] {
  const first = start + (OPENING.exec(text.code.slice(start, end))?.[0].length ?? 0);
  const origin = first < end ? origins.of(text.positionOf(first)) : undefined;
  return origin?.isTheirs ? [{ file: origin.file, line: origin.line }] : [];
}
