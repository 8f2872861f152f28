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

const scalars = z
  .union([scalar(), list(range)], 'must be text, or a list of code points in hex')
  .transform((written) => (typeof written === 'string' ? scalarsOf(written) : scalarsIn(written)));

const rule = mapping({
  from: scalars.describe('Each of these is replaced: the scalars of a text, or a list of code points.'),
  to: scalar('must be text; write "" to remove').optional().describe('The text that each becomes.'),
  onto: scalars.optional().describe('What they become, one for one.'),
})
  .refine(({ to, onto }) => (to === undefined) !== (onto === undefined), 'needs exactly one of to and onto')
  .refine(({ from, onto = from }) => from.length === onto.length, 'needs as many scalars in onto as in from');

interface Entry {
  from: number;
  to: number[];
  /** Which rule it comes from. */
  index: number;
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
      const faults = new Map(
        entries.flatMap((entry) => faultsOf(entry, table, unicode).map((fault) => [entry.index, fault])),
      );
      for (const [index, message] of faults)
        addIssue({ code: 'custom', message, path: [index], input: rules[index] });
      return table;
    });
}

function faultsOf({ from, to }: Entry, table: Replacements, unicode: Unicode): string[] {
  const { caseFolding, widthFolding } = unicode.data;
  const replaced = decompose([from], unicode).flatMap((part) => table[part] ?? part);
  const named = (scalar: number) => `U+${hex(scalar, 4)}`;
  const each = (scalars: number[], isFault: (scalar: number) => boolean, fault: string) =>
    scalars.filter(isFault).map((scalar) => fault.replace('%', named(scalar)));
  return [
    ...each(to, (part) => part in table, 'gives %, which is itself replaced; write what that becomes'),
    ...each(
      to,
      (part) => part in widthFolding,
      'gives %, which width folding changes; write the ordinary form',
    ),
    ...each(
      to,
      (part) => part in caseFolding && !(from in caseFolding),
      'gives %, which case folding changes; write the folded form',
    ),
    ...each(
      [from],
      () => to.length > LONGEST_REPLACEMENT,
      `replaces % with more than ${LONGEST_REPLACEMENT} scalars`,
    ),
    ...each(
      [from],
      () => textOf(replaced) !== textOf(to),
      isDecomposed(from, unicode)
        ? 'replaces %, which a later rule replaces with something else'
        : 'replaces %, which is decomposed (NFD) before replacements are made; replace its parts',
    ),
    ...each([from, ...to], (part) => isEmojiPart(part, unicode), 'holds %, which is part of an emoji'),
    ...each([from, ...to], (part) => part >= 0xd800 && part <= 0xdfff, 'holds %, which is a surrogate'),
  ];
}

function isDecomposed(scalar: number, unicode: Unicode): boolean {
  return decompose([scalar], unicode)[0] === scalar;
}
