import { type Ranges, scalarsOf, textOf, type Unicode } from '../../../ts-ref/reference/unicode.ts';
import { CHARACTERS, FAMILIES, LOOK_ALIKES, LOWER_CASE, PRINTABLE_ASCII } from '../generators/alphabets.ts';
import type { Dice } from '../generators/dice.ts';
import type { Dictionary } from '../generators/dictionary.ts';
import { asScalar } from '../generators/enumerate.ts';
import { MULTIPLIERS } from '../generators/hash-twins.ts';
import { blocks } from '../generators/real-text.ts';
import { type Repertoire, repertoires } from '../generators/repertoire.ts';
import { composed, decomposed } from '../generators/texts.ts';
import { RUNTIME_WORDS } from '../generators/typed-texts.ts';

export type Letters = ReturnType<typeof lettersFor>;

const PUNCTUATION = [...' .,-_/:@'];
const ASCII_KINDS = [
  LOWER_CASE,
  LOWER_CASE.map((letter) => letter.toUpperCase()),
  [...'0123456789'],
  PUNCTUATION,
];
export const JOINERS = [...'\u0301\u0323\u0308\uFE0F\uFE0E\u200D\u200C\u20E3\u{1F3FD}\u0338\u3099'];
const ODD = [...CHARACTERS, ...Object.values(FAMILIES).flat(), ...LOOK_ALIKES.flat()];

/** What a change brings into a text, chosen by a letter that is there already. */
export function lettersFor(dictionary: Dictionary, unicode: Unicode, dice: Dice) {
  const { between, pick } = dice;
  const allBlocks = blocks();
  const repertoireOf = repertoires(unicode, dice);
  const known = new Map<Ranges[number] | Ranges, Repertoire>();
  const blockOf = (scalar: number) => allBlocks.findLast(([first]) => first <= scalar) as Ranges[number];
  const scalarText = (scalar: number) => textOf([asScalar(scalar)]);
  // Code that numbers its characters may start from a scalar that text can hold.
  const numbered = dictionary.numbers.flatMap((number) =>
    [-1, 0, 1, 2].map((step) => scalarText(number + step)),
  );
  const { texts } = dictionary;
  const pools = [texts, texts, numbered, ODD, ODD, RUNTIME_WORDS, PRINTABLE_ASCII, PUNCTUATION];

  /** Of the same kind, so that a test which the letter passed is likely to pass it too. */
  function akin(letter = 'a'): string {
    const [scalar = 0x61] = scalarsOf(letter);
    if (scalar < 0x80) return pick(ASCII_KINDS.find((kind) => kind.includes(letter)) ?? [letter]);
    return scalarText(between(0, 1) === 0 ? scalar + between(-8, 8) : between(...blockOf(scalar)));
  }

  /** Another spelling of it, or another letter that code might take for it. */
  function twin(letter = 'a'): string {
    const scalars = scalarsOf(letter);
    const at = between(0, Math.max(0, scalars.length - 1));
    const [scalar = 0x61, next = 0x61] = scalars.slice(at);
    const replaced = (count: number, ...others: string[]) =>
      scalars
        .map(scalarText)
        .toSpliced(at, count, ...others)
        .join('');
    const number = pick([...dictionary.numbers, ...MULTIPLIERS]);
    const { caseFolding, widthFolding } = unicode.data;
    const ways = [
      () => decomposed(letter, unicode),
      () => composed(letter, unicode),
      () => replaced(1, textOf(caseFolding[scalar] ?? widthFolding[scalar] ?? [scalar ^ 0x20])),
      () => replaced(1, scalarText(scalar ^ (1 << between(0, 16)))),
      () =>
        replaced(1, scalarText(pick([scalar + number, scalar - number, scalar % number, scalar & number]))),
      () => replaced(1, akin(scalarText(scalar))),
      () => replaced(2, scalarText(scalar + 1), scalarText(next - pick([1, number]))),
      () => replaced(2, scalarText(next), scalarText(scalar)),
      () => replaced(1),
      () => letter + pick([...JOINERS, scalarText(scalar), akin(letter)]),
      () => pick(LOOK_ALIKES.find((set) => set.includes(letter)) ?? [letter]),
    ];
    // Most ways leave a plain letter as it is.
    const found = pick(ways)();
    return found === letter ? pick(ways)() : found;
  }

  /** For the two texts: what the letter's block, or a range in the code, has that is not so simple. */
  function trickyPair(letter = 'a'): [string, string] {
    const block = blockOf(scalarsOf(letter)[0] ?? 0);
    const alphabet = between(0, 1) === 0 ? pick(dictionary.alphabets) : undefined;
    const repertoire = known.get(alphabet ?? block) ?? repertoireOf(alphabet ?? [block]);
    known.set(alphabet ?? block, repertoire);
    const found = between(0, 1) === 0 ? pick(repertoire.catches) : undefined;
    if (found) return [found.a, found.b];
    const any = scalarText(between(...pick(alphabet ?? [block])));
    return [any, twin(any)];
  }

  function anyLetter(letter?: string): string {
    const source = between(1, 5) === 1 ? [] : pick(pools);
    return pick(source) ?? trickyPair(letter)[0];
  }

  return { akin, twin, trickyPair, anyLetter };
}
