import { crowdOf } from '../generators/crowds.ts';
import { filler, isSeparator, LONGEST_REPEATED, placeIn, renamed, type Sides, type Stock } from './stock.ts';

type PairChange = (sides: Sides, stock: Stock) => Sides;
/** Gives the letters for each text, to go where `near` is. */
type Insertion = (near: string, stock: Stock, sides: Sides) => Sides;

const twice = (letters: string[]): Sides => [letters, letters];
const each = (sides: Sides, change: (letters: string[]) => string[]) => sides.map(change) as Sides;
const withTwin = (letter: string, { twin }: Stock): Sides => [[letter], [twin(letter)]];
const tricky: Insertion = (near, { trickyPair }) => trickyPair(near).map((text) => [text]) as Sides;

const INSERTIONS: Insertion[] = [
  tricky,
  tricky,
  (near, { anyLetter }) => twice([anyLetter(near)]),
  (near, stock) => withTwin(stock.anyLetter(near), stock),
  (near, stock) => withTwin(stock.akin(near), stock),
  (near, { akin }) => [[akin(near)], [akin(near)]],
  (_, { sample }) => sample(),
  (near, { akin, between, draw, pick }, sides) => {
    const few = [near, akin(near), pick(sides[0]) ?? near];
    return each(sides, () => draw(few, between(0, 5)));
  },
  (_, stock, sides) => woven(differenceOf(sides), stock),
  (near, stock) => woven([near, stock.twin(near)], stock),
  (_, stock, [a]) => twice(filler(a, stock)),
  (_, stock, sides) => each(sides, (letters) => filler(letters, stock)),
];

/** The ways to change both texts together. */
export const PAIR_CHANGES: PairChange[] = [
  ...INSERTIONS.map(atOnePlace),
  (sides, stock) => woven(differenceOf(sides), stock),
  (sides, { pick, anyLetter }) => {
    const old = pick(sides[0]);
    const name = anyLetter(old);
    return each(sides, (letters) => renamed(letters, old, name));
  },
  (sides, { pick }) => {
    const [old, name = ''] = sides.map(pick);
    return each(sides, (letters) => renamed(letters, old, name));
  },
  // With few letters, many alignments come near to the best one.
  (sides, { draw, pick }) => {
    const all = sides.flat().filter((letter) => !isSeparator(letter));
    const few = draw(all, 2);
    const names = new Map(all.map((letter) => [letter, pick(few)]));
    return each(sides, (letters) => letters.map((letter) => names.get(letter) ?? letter));
  },
  (sides, { between }) => {
    const [start, size] = [between(0, sides[0].length), between(1, sides[0].length + 1)];
    return each(sides, (letters) => letters.toSpliced(start, size));
  },
  ([a], { sample }) => [a, sample()[1]],
  ([a, b]) => [b, a],
  ([a, b], { between }) => {
    const cut = Math.max(0, a.length + between(-2, 2));
    return [[...a, ...b].slice(0, cut), [...a, ...b].slice(cut)];
  },
  // If any of the twins is taken for its letter, the distance drops.
  ([a], stock) => {
    const few = someOf(a, stock);
    const twins = stock.draw(few, stock.between(8, 40)).map((letter) => stock.twin(letter));
    return [few, twins.filter((letter) => !few.includes(letter))];
  },
  ([a], stock) => crowdOf(someOf(a, stock), stock.between(2, 16), stock.contract.unicode, stock),
];

/** At the same place in both texts, counted from either end. */
function atOnePlace(insertion: Insertion): PairChange {
  return ([a, b], stock) => {
    const at = placeIn(a, stock);
    const [x, y] = insertion(a[at] ?? a.at(-1) ?? 'a', stock, [a, b]);
    const other = stock.pick([at, Math.max(0, b.length - a.length + at)]);
    const replaced = stock.between(0, 1);
    return [a.toSpliced(at, replaced, ...x), b.toSpliced(other, replaced, ...y)];
  };
}

function someOf(letters: string[], { draw, between }: Stock): string[] {
  return draw([...letters.filter(({ length }) => length <= LONGEST_REPEATED), 'a'], between(1, 6));
}

/** The first letters that differ. The code may have taken a branch because it holds them to be much the same. */
function differenceOf([a, b]: Sides): string[] {
  const at = a.findIndex((letter, index) => letter !== b[index]);
  return [a[at] ?? '', b[at < 0 ? a.length : at] ?? ''];
}

/** Two texts of one length over two letters, which differ all along or here and there. */
function woven([x, y]: string[], { between, draw }: Stock): Sides {
  const own = draw([x, y], between(2, 7));
  return [own, between(0, 1) === 0 ? draw([x, y], own.length) : own.map((letter) => (letter === x ? y : x))];
}
