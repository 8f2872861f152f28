import { type AST, parseRegExpLiteral, visitRegExpAST } from '@eslint-community/regexpp';
import type { Literals } from '../../../cases/literals.ts';
import { rangesOf } from '../../../contract/ranges.ts';

/** A property such as `\p{L}` has hundreds of ranges, which would crowd out all else. */
const MOST_RANGES_OF_PROPERTY = 4;
const PROPERTY_PLANES = 2;

/** The plain runs, classes and counts in a regular expression. */
export function literalsOfPattern(pattern = '', flags = ''): Literals {
  const found: Literals = { numbers: [], texts: [], ranges: [] };
  const parsed = parsePattern(pattern, flags);
  if (!parsed) return found;
  visitRegExpAST(parsed, {
    onAlternativeEnter: ({ elements }) => found.texts.push(...runsOf(elements)),
    onCharacterClassRangeEnter: ({ min, max }) => found.ranges.push([min.value, max.value]),
    onCharacterEnter({ parent, value }) {
      if (parent.type === 'CharacterClass' || parent.type === 'Quantifier')
        found.texts.push(String.fromCodePoint(value));
    },
    onCharacterSetEnter(set) {
      if (set.kind === 'property' && !set.strings)
        found.ranges.push(...widestRanges(set.raw.replace('\\P', '\\p')));
    },
    onQuantifierEnter: ({ min, max }) =>
      found.numbers.push(...[min, max].filter((count) => count > 1 && count < Infinity)),
  });
  return found;
}

/** One that is built from a string may be malformed, which is for the check to find. */
function parsePattern(pattern: string, flags: string): AST.RegExpLiteral | undefined {
  try {
    return parseRegExpLiteral(new RegExp(pattern, flags));
  } catch {
    return undefined;
  }
}

function runsOf(elements: AST.Element[]): string[] {
  const runs = [''];
  for (const element of elements) {
    if (element.type === 'Character') runs[runs.length - 1] += String.fromCodePoint(element.value);
    else runs.push('');
  }
  return runs;
}

function widestRanges(property: string): Literals['ranges'] {
  const pattern = new RegExp(property, 'u');
  const scalars = Array.from({ length: PROPERTY_PLANES * 0x10000 }, (_, scalar) => scalar);
  return rangesOf(scalars.filter((scalar) => pattern.test(String.fromCodePoint(scalar))))
    .sort((one, other) => other[1] - other[0] - (one[1] - one[0]))
    .slice(0, MOST_RANGES_OF_PROPERTY);
}
