import { decompose } from '../../../ts-ref/reference/normalization.ts';
import { type Ranges, textOf, type Unicode } from '../../../ts-ref/reference/unicode.ts';
import type { Pair } from '../../operations/distance.ts';
import { type SplitClass, splitClassOf } from '../../spec/generators/break-machine.ts';
import type { Dice } from './dice.ts';
import { isPlain, uniformRanges } from './scalars.ts';

/** What can be written with some set of scalars alone, such as a block or the range of a fast path. */
export interface Repertoire {
  /** Letters that are one character each, and the same as nothing else. */
  filler: string[];
  /** Short pairs for each way in which the set's other scalars are not so simple. */
  catches: Pair[];
}

const FILLER_SIZE = 12;

/** The sequences of classes that join only in each other's company. */
const JOINS: SplitClass[][] = [
  ['CR', 'LF'],
  ['L', 'V', 'T'],
  ['LV', 'T'],
  ['Regional_Indicator', 'Regional_Indicator'],
  ['Consonant', 'Linker', 'Consonant'],
  ['Pictographic', 'ZWJ', 'Pictographic'],
];

/** Gives the repertoire of any set of ranges. */
export function repertoires(unicode: Unicode, dice: Dice): (ranges: Ranges) => Repertoire {
  const uniform = uniformRanges(unicode);
  return (ranges) => {
    const has = (scalar: number) => ranges.some(([first, last]) => first <= scalar && scalar <= last);
    const parts = ranges.flatMap(([low, high]) =>
      uniform
        .filter(([first, last]) => first <= high && low <= last)
        .map(([first, last]) => [Math.max(first, low), Math.min(last, high)]),
    );
    const scalars = parts.map(([first, last]) => dice.between(first, last));
    const kinds = new Map<string, number[]>();
    for (const scalar of scalars) {
      const kind = kindOf(scalar, has, unicode);
      if (!kinds.has(kind)) kinds.set(kind, []);
      kinds.get(kind)?.push(scalar);
    }
    const plain = parts.filter(([first]) => isPlain(first, unicode) && unicode.script(first) !== 'Unknown');
    const letters = parts.length > 0 ? dice.draw(plain.length > 0 ? plain : parts, FILLER_SIZE) : [];
    return {
      filler: letters.map(([first, last]) => textOf([dice.between(first, last)])),
      catches: [
        ...[...kinds.values()].flatMap((kind) => catchesOf(dice.pick(kind), unicode)),
        ...joinsAmong(scalars, unicode),
        ...markOrdersAmong(scalars, unicode),
      ],
    };
  };
}

/** The catches at one place in `length` letters of filler. Half the time the ends differ too, against trimming. */
export function buried(catches: Pair[], filler: string[], length: number, dice: Dice): Pair {
  const letters = dice.draw(filler, Math.max(0, length - catches.length));
  const at = dice.between(0, letters.length);
  const [a, b] = [catches.map(({ a }) => a), catches.map(({ b }) => b)].map((middle) =>
    letters.toSpliced(at, 0, ...middle),
  );
  if (at > 1 && at < letters.length - 1 && dice.between(0, 1) === 1) {
    for (const end of [0, b.length - 1]) b[end] = dice.pick(filler);
  }
  return { a: a.join(''), b: b.join('') };
}

function kindOf(scalar: number, has: (scalar: number) => boolean, unicode: Unicode): string {
  const parts = decompose([scalar], unicode);
  const spelling = parts[0] === scalar ? 'its own' : [parts.length > 1, parts.every(has)];
  const folds = foldingOf(scalar, unicode)?.every(has);
  return [splitClassOf(scalar, unicode), unicode.combiningClass(scalar) > 0, spelling, folds].join();
}

function catchesOf(scalar: number, unicode: Unicode): Pair[] {
  const a = textOf([scalar]);
  const others = [[], decompose([scalar], unicode), foldingOf(scalar, unicode) ?? [scalar]].map(textOf);
  return others.filter((b) => b !== a).map((b) => ({ a, b }));
}

function foldingOf(scalar: number, { data }: Unicode): number[] | undefined {
  return data.caseFolding[scalar] ?? data.widthFolding[scalar];
}

function joinsAmong(scalars: number[], unicode: Unicode): Pair[] {
  const byClass = new Map(scalars.map((scalar) => [splitClassOf(scalar, unicode), scalar]));
  return JOINS.flatMap((classes) => {
    const joined = classes.flatMap((name) => byClass.get(name) ?? []);
    return joined.length < classes.length ? [] : { a: textOf(joined), b: '' };
  });
}

function markOrdersAmong(scalars: number[], { combiningClass }: Unicode): Pair[] {
  const marks = scalars.filter((scalar) => combiningClass(scalar) > 0);
  const other = marks.find((mark) => combiningClass(mark) !== combiningClass(marks[0]));
  return other === undefined ? [] : [{ a: textOf([marks[0], other]), b: textOf([other, marks[0]]) }];
}
