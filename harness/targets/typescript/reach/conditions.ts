import { writeFileSync } from 'node:fs';
import type { Bundle } from '../build/bundle.ts';
import { BundleText } from '../build/bundle-text.ts';
import type { Position } from '../programs/inspector.ts';
import { HOOKS } from '../programs/load.ts';
import { field, isAny, type Node } from '../source/syntax.ts';
import type { Reach } from './reach.ts';

/** Leads from a place in the file that runs back to that place in the bundle's text. */
export interface Unmarked {
  offset(offset: number): number;
  position(position: Position): Position;
}

const BRANCHING = ['if_statement', 'while_statement', 'do_statement', 'ternary_expression'];
const LOGICAL = ['&&', '||', '??'];
/** Code may run the text of its own function in a worker or another context, where our hooks are not. */
const WENT = `(globalThis.${HOOKS}?.went??((_,value)=>value))`;

/**
 * Marks the conditions that the calls reach, in the bundle's file, so that each tells which way it goes.
 * Each keeps its value and its line. V8's own counts are too slow to take after every case.
 */
export function markConditions({ path, text }: Bundle, reaches: Reach[]): Unmarked {
  let code = '';
  const marks = marksFor(reaches).map(({ at, mark }, index, all) => {
    code += text.code.slice(all[index - 1]?.at, at) + mark;
    return { at, start: code.length - mark.length, end: code.length };
  });
  const marked = new BundleText(code + text.code.slice(marks.at(-1)?.at));
  writeFileSync(path, marked.code);

  function offset(inMarked: number): number {
    const last = marks.findLast(({ start }) => start <= inMarked);
    return last ? last.at + Math.max(0, inMarked - last.end) : inMarked;
  }
  return {
    offset,
    position: ({ line, column }) => ({
      line,
      column: offset(marked.offsetOf({ line, column })) - text.offsetOf({ line, column: 0 }),
    }),
  };
}

/** In order. Of two conditions that start together, the outer opens first. */
function marksFor(reaches: Reach[]) {
  const nodes = new Map(reaches.flatMap(({ nodes }) => nodes).map((node) => [node.id(), node]));
  return [...nodes.values()]
    .flatMap((node) => conditionOf(node)?.range() ?? [])
    .flatMap(({ start, end }, condition) => [
      { at: start.index, until: end.index, mark: `(${WENT}(${condition},` },
      { at: end.index, until: end.index, mark: '))' },
    ])
    .sort((one, other) => one.at - other.at || other.until - one.until);
}

function conditionOf(node: Node): Node | undefined {
  if (isAny(node, BRANCHING)) return field(node, 'condition');
  const isLogical = isAny(node, ['binary_expression']) && isAny(field(node, 'operator'), LOGICAL);
  return isLogical ? field(node, 'left') : undefined;
}
