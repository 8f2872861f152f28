import type { Dice } from '../generators/dice.ts';
import { EDITS, edited, mistyped } from '../generators/edits.ts';
import { RETYPINGS } from '../generators/retyping.ts';
import { composed, decomposed } from '../generators/texts.ts';
import { JOINERS } from './letters.ts';
import { filler, isSeparator, placeIn, renamed, type Stock } from './stock.ts';

type TextChange = (letters: string[], stock: Stock) => string[];
type PlacedChange = (letters: string[], at: number, stock: Stock) => string[];

const twinned: PlacedChange = (letters, at, { twin }) => letters.toSpliced(at, 1, twin(letters[at]));

const AT_A_PLACE: PlacedChange[] = [
  (letters, at, { pick, akin }) => edited(letters, pick(EDITS), at, akin(letters[at])),
  (letters, at, { akin }) => letters.toSpliced(at, 1, akin(letters[at])),
  twinned,
  twinned,
  (letters, at, { twin }) => letters.toSpliced(at, 2, twin(letters.slice(at, at + 2).join(''))),
  (letters, at, { between, anyLetter }) => letters.toSpliced(at, between(0, 1), anyLetter(letters[at])),
  (letters, at, { trickyPair }) => letters.toSpliced(at, 0, trickyPair(letters[at])[0]),
  (letters, at, stock) => letters.toSpliced(at, 0, ...filler(letters, stock)),
  (letters, at, { twin }) => renamed(letters, letters[at], twin(letters[at])),
];

const KEYSTROKES: TextChange[] = [
  mistyped,
  (letters, { pick, akin, anyLetter }) => [...letters, pick([akin, anyLetter])(letters.at(-1))],
  (letters, { pick }) => [...letters, pick(JOINERS)],
  (letters) => letters.slice(0, -1),
];

const OF_A_STRETCH: TextChange[] = [
  () => [],
  (stretch) => [...stretch, ...stretch],
  (stretch) => stretch.toReversed(),
  turned,
  (stretch, { akin }) => stretch.map((letter) => akin(letter)),
];

/** The frame of separators stays much the same, and what it holds gets out of step. */
const WITHIN_THE_FRAME: TextChange[] = [
  (letters, { pick, between }) => {
    const from = pick([...letters.keys()].filter((index) => isSeparator(letters[index]))) ?? 0;
    return letters.toSpliced(from, 1).toSpliced(Math.max(0, from + between(-3, 3)), 0, letters[from] ?? ' ');
  },
  (letters, stock) =>
    inFrame(
      letters.map((letter) => [letter]),
      (parts) => turned(parts, stock),
    ),
  (letters, stock) =>
    inFrame(fieldsOf(letters), (fields) => inStretch(fields, stock, (some) => turned(some, stock))),
  (letters, { pick }) =>
    inFrame(fieldsOf(letters), (fields) => fields.map((own) => pick([own, pick(fields)]))),
];

const OF_THE_WHOLE: TextChange[] = [
  turned,
  (letters, { pick }) => [...pick(RETYPINGS)(letters.join(''))],
  (letters, { pick, contract }) => [
    ...pick([decomposed, decomposed, composed])(letters.join(''), contract.unicode),
  ],
];

/** The ways to change one text. */
export const TEXT_CHANGES: TextChange[] = [
  ...AT_A_PLACE.map(
    (change): TextChange =>
      (letters, stock) =>
        change(letters, placeIn(letters, stock), stock),
  ),
  ...OF_A_STRETCH.map(
    (change): TextChange =>
      (letters, stock) =>
        inStretch(letters, stock, (stretch) => change(stretch, stock)),
  ),
  ...KEYSTROKES,
  ...WITHIN_THE_FRAME,
  ...OF_THE_WHOLE,
];

function inStretch<Item>(items: Item[], dice: Dice, change: (stretch: Item[]) => Item[]): Item[] {
  const size = dice.between(1, dice.pick([4, items.length + 1]));
  const start = Math.max(0, Math.min(placeIn(items, dice), items.length - size));
  return items.toSpliced(start, size, ...change(items.slice(start, start + size)));
}

function turned<Item>(items: Item[], { between, pick }: Dice): Item[] {
  const by = pick([1, -1, 2, -2, between(0, items.length)]);
  return [...items.slice(by), ...items.slice(0, by)];
}

/** Each separator alone, and the letters between two of them together. */
function fieldsOf(letters: string[]): string[][] {
  const fields: string[][] = [];
  for (const [index, letter] of letters.entries()) {
    if (isSeparator(letter) || isSeparator(letters[index - 1] ?? ' ')) fields.push([]);
    fields.at(-1)?.push(letter);
  }
  return fields;
}

/** Changes the parts that are no separators, and leaves the separators where they are. */
function inFrame(parts: string[][], change: (parts: string[][]) => string[][]): string[] {
  const others = change(parts.filter(([first]) => !isSeparator(first))).values();
  return parts.flatMap((part) => (isSeparator(part[0]) ? part : (others.next().value ?? [])));
}
