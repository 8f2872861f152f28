import type { SgNode } from '@ast-grep/napi';
import type { Literals } from '../../../cases/literals.ts';
import { childrenOfKind, descendantsOfKind } from './parse.ts';

const NUMBERS = ['integer_literal', 'hex_literal', 'oct_literal', 'bin_literal'];
const STRINGS = ['line_string_literal', 'multi_line_string_literal', 'raw_string_literal'];
const ESCAPES: Record<string, string> = { 0: '\0', n: '\n', r: '\r', t: '\t' };
const LAST_SCALAR = 0x10ffff;

/** The numbers, texts and ranges that are written out in this code. */
export function literalsIn(code: SgNode[]): Literals {
  const find = (...kinds: string[]) => code.flatMap((node) => descendantsOfKind(node, ...kinds));
  const texts = find(...STRINGS).flatMap(piecesOf);
  const patterns = [...texts, ...find('regex_literal').map((node) => node.text())];
  const ranges = [...code.flatMap((node) => rangesIn(node.text())), ...patterns.flatMap(classesIn)].filter(
    ([first, last]) => first < last && last <= LAST_SCALAR,
  );
  const shifts = code.flatMap((node) => [...node.text().matchAll(/\b(\d+)\s*<<\s*(\d+)\b/g)]);
  const numbers = [
    ...find(...NUMBERS).map((node) => numberOf(node.text())),
    ...shifts.map(([, base, by]) => Number(base) * 2 ** Number(by)),
  ];
  return {
    numbers: [...new Set(numbers.filter(Number.isSafeInteger))],
    texts: [...new Set(texts.filter(Boolean))],
    ranges: [...new Map(ranges.map((range) => [String(range), range])).values()],
  };
}

const numberOf = (text: string) => Number(text.replaceAll('_', ''));

/** The text between its interpolations. */
function piecesOf(literal: SgNode): string[] {
  if (literal.kind() === 'raw_string_literal') return [literal.text().replace(/^#+"+|"+#+$/g, '')];
  const text = childrenOfKind(literal, 'interpolated_expression').reduce(
    (rest, inner) => rest.replace(`\\(${inner.text()})`, '\uD800'),
    literal.text().replace(/^"(?:""\s*)?|(?:\s*"")?"$/g, ''),
  );
  return text.split(/\uD800(?![\uDC00-\uDFFF])/).map(unescaped);
}

const unescaped = (text: string) =>
  text.replace(/\\(?:u\{([\da-f]{1,6})\}|(.))/gi, (_, digits, letter) =>
    digits
      ? String.fromCodePoint(Math.min(Number.parseInt(digits, 16), LAST_SCALAR))
      : (ESCAPES[letter] ?? letter),
  );

const BOUND = String.raw`("(?:\\u\{\w+\}|\\?[^"\n])"|\b\d\w*)`;
const WRITTEN_RANGE = new RegExp(
  String.raw`${BOUND}[)!]*\s*(\.\.[.<])\s*(?:[\w.]+\((?:\w+: )?)?${BOUND}`,
  'gu',
);
const COMPARED_RANGE = new RegExp(String.raw`>=\s*${BOUND}\s*(?:&&|,)\s*[\w.$]+\s*(<=?)\s*${BOUND}`, 'gu');

/** `"a"..."z"`, `0x300..<0x370` and `c >= "a" && c <= "z"`. */
function rangesIn(code: string): [number, number][] {
  const valueOfBound = (bound: string) =>
    bound.startsWith('"') ? (unescaped(bound.slice(1)).codePointAt(0) ?? 0) : numberOf(bound);
  return [...code.matchAll(WRITTEN_RANGE), ...code.matchAll(COMPARED_RANGE)].map(
    ([, first, operator, last]) => [valueOfBound(first), valueOfBound(last) - Number(operator.endsWith('<'))],
  );
}

/** The ranges in the classes of a regular expression, which may be written as a string. */
function classesIn(pattern: string): [number, number][] {
  const plain = unescaped(pattern.replace(/\\(?:u([\da-f]{4})|x\{(\w+)\})/gi, '\\u{$1$2}'));
  return (plain.match(/\[[^\]]*\]/g) ?? []).flatMap((set) =>
    [...set.matchAll(/(.)-(.)(?!$)/gu)].map(([, first, last]): [number, number] => [
      first.codePointAt(0) ?? 0,
      last.codePointAt(0) ?? 0,
    ]),
  );
}
