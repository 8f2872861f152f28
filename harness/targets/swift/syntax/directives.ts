import type { Unit } from '../project.ts';

export const DIRECTIVE = /^[ \t]*#(if|elseif|else|endif)\b(.*)/gm;

/** Positions in a file's text, the end left out. */
export interface Stretch {
  start: number;
  end: number;
}

/** The text after one `#if`, `#elseif` or `#else`, up to the next of its chain. */
export interface Branch extends Stretch {
  unit: Unit;
  /** Absent for `#else`. */
  condition?: string;
  /** Those of the branches before it. */
  earlier: string[];
}

/** In order. A file whose directives do not pair up, as when one is in a comment, has none. */
export function branchesOf(unit: Unit): Branch[] {
  const branches: Branch[] = [];
  const open: Branch[] = [];
  for (const { 0: line, 1: word, 2: rest, index } of unit.source.matchAll(DIRECTIVE)) {
    const last = word === 'if' ? undefined : open.pop();
    if (last) last.end = index;
    else if (word !== 'if') return [];
    if (word === 'endif') continue;
    const start = index + line.length;
    const goesOn = /^\s*(&&|\|\|)/.test(unit.source.slice(start, start + 200));
    if (goesOn) return [];
    const condition = word === 'else' ? undefined : rest.replace(/\/[/*].*/, '').trim();
    const branch = { unit, start, end: start, condition, earlier: last ? conditionsOf(last) : [] };
    branches.push(branch);
    open.push(branch);
  }
  return open.length === 0 ? branches : [];
}

export const conditionsOf = ({ earlier, condition }: Branch) =>
  condition ? [...earlier, condition] : earlier;

/** With spaces for these stretches. Every line keeps its number, and every directive its partners. */
export function blanked(source: string, stretches: Stretch[]): string {
  let text = '';
  for (const { start, end } of stretches.toSorted((one, other) => one.start - other.start)) {
    text += source.slice(text.length, start);
    const lines = source.slice(text.length, end).split('\n');
    text += lines.map((line) => (line.search(DIRECTIVE) === 0 ? line : ' '.repeat(line.length))).join('\n');
  }
  return text + source.slice(text.length);
}

export const lineAt = (source: string, index: number) => source.slice(0, index).split('\n').length;
