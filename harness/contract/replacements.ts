import { z } from 'zod';
import type { Replacements } from '../../ts-ref/reference/contract.ts';
import { decompose } from '../../ts-ref/reference/normalization.ts';
import { scalarsOf, textOf, type Unicode } from '../../ts-ref/reference/unicode.ts';
import { isEmojiPart } from '../../ts-ref/reference/variants.ts';
import { hex } from '../text/hex.ts';
import { list, mapping, scalar } from '../yaml/values.ts';
import { range, scalarsIn } from './ranges.ts';

/** Both libraries hold the table, and size their buffers by its longest entry. */
const MOST_REPLACED = 20_000;
const LONGEST_REPLACEMENT = 8;

/** Read as text, `00AD` would quietly replace 0, A and D. */
const text = (expectation: string, advice: string) =>
  scalar(expectation).refine((text) => !/^(U\+)?(?=.*\d)[\dA-F]{4,6}(\.\.|$)/i.test(text), {
    error: `must be text and not a code point; ${advice}`,
    abort: true,
  });

const scalars = z
  .union(
    [text('must be text', 'put code points in a list, such as [00AD]'), list(range)],
    'must be text, or a list of code points in hex',
  )
  .transform((written) => (typeof written === 'string' ? scalarsOf(written) : scalarsIn(written)));

const rule = mapping({
  from: scalars.describe('Each of these is replaced: the scalars of a text, or a list of code points.'),
  to: text('must be text; write "" to remove', 'write an escape, such as "\\u0627"')
    .optional()
    .describe('The text that each becomes.'),
  onto: scalars.optional().describe('What they become, one for one.'),
})
  .refine(({ to, onto }) => (to === undefined) !== (onto === undefined), 'needs exactly one of to and onto')
  .refine(({ from, onto = from }) => from.length === onto.length, 'needs as many scalars in onto as in from');

interface Entry {
  from: number;
  to: number[];
}

/** Reads the rules into one table. One that a second pass would not leave alone is refused. */
export function replacementsSchema(unicode?: Unicode) {
  return list(rule)
    .refine(
      (rules) => rules.reduce((count, { from }) => count + from.length, 0) <= MOST_REPLACED,
      `must replace at most ${MOST_REPLACED} scalars`,
    )
    .default([])
    .transform((rules, { addIssue }): Replacements => {
      if (!unicode) return {};
      const entries = rules.flatMap(({ from, to = '', onto }, index) =>
        from.map((from, place) => ({
          from,
          to: decompose(onto ? [onto[place]] : scalarsOf(to), unicode),
          index,
        })),
      );
      const table = Object.fromEntries(
        entries.filter(({ from }) => isDecomposed(from, unicode)).map(({ from, to }) => [from, to]),
      );
      const faulty = new Set<number>();
      for (const { index, ...entry } of entries) {
        const message = faulty.has(index) ? undefined : faultOf(entry, table, unicode);
        if (!message) continue;
        faulty.add(index);
        addIssue({ code: 'custom', message, path: [index], input: rules[index] });
      }
      return table;
    });
}

function faultOf({ from, to }: Entry, table: Replacements, unicode: Unicode): string | undefined {
  const { caseFolding, widthFolding } = unicode.data;
  const named = (scalar: number) => `U+${hex(scalar, 4)}`;
  for (const part of [from, ...to]) {
    if (isEmojiPart(part, unicode)) return `holds ${named(part)}, which is part of an emoji`;
    if (part >= 0xd800 && part <= 0xdfff) return `holds ${named(part)}, which is a surrogate`;
  }
  for (const part of to) {
    const gives = `gives ${named(part)}, which`;
    if (part in table) return `${gives} is itself replaced; write what that becomes`;
    if (part in widthFolding) return `${gives} width folding changes; write the ordinary form`;
    if (part in caseFolding && !(from in caseFolding))
      return `${gives} case folding changes; write the folded form`;
  }
  if (to.length > LONGEST_REPLACEMENT)
    return `replaces ${named(from)} with more than ${LONGEST_REPLACEMENT} scalars`;
  if (textOf(decompose([from], unicode).flatMap((part) => table[part] ?? part)) === textOf(to))
    return undefined;
  return isDecomposed(from, unicode)
    ? `replaces ${named(from)}, which a later rule replaces with something else; take it out of one`
    : `replaces ${named(from)}, which is decomposed (NFD) to ${decompose([from], unicode).map(named).join(' ')} before replacements are made; replace its parts`;
}

function isDecomposed(scalar: number, unicode: Unicode): boolean {
  return decompose([scalar], unicode)[0] === scalar;
}
