import { costOf } from '../generators/aimed.ts';
import { diceOf } from '../generators/dice.ts';
import { dictionaryOf } from '../generators/dictionary.ts';
import { largestSquare, sizesOf } from '../generators/sizes.ts';
import type { Source } from '../suite.ts';
import { lettersFor } from './letters.ts';
import { BRED, type Branch } from './samples.ts';
import type { Sides, Stock } from './stock.ts';

const WORD_SIZES = [8, 16, 32, 64, 128];
const LONGEST = 1024;

/** For any of the branches: a case that ran it, and the stock to change that case with. */
export function breederOf(all: Branch[], { contract, literals }: Source, seed: number) {
  const { unicode, limits } = contract;
  const dice = diceOf(seed);
  const { between, draw, pick } = dice;
  const dictionary = dictionaryOf(literals, limits);
  const letters = lettersFor(dictionary, unicode, dice);
  const lengths = [
    ...WORD_SIZES,
    largestSquare(limits),
    sizesOf(limits).characters,
    ...dictionary.lengths,
  ].filter((length) => length <= LONGEST);

  /** The cheaper of two, and as often a bred case as not, since those have come furthest. */
  function sampleOf({ byTopic }: Branch): Sides {
    const lists = [...byTopic.values()];
    const one = () => pick(pick([pick(lists), byTopic.get(BRED) ?? pick(lists)]));
    const [{ a, b }] = [one(), one()].sort((x, y) => costOf(x) - costOf(y));
    const cut = pick([contract.characters, (text: string) => [...text]]);
    return [cut(a), cut(b)];
  }

  return (branch: Branch): [Sides, Stock] => [
    sampleOf(branch),
    {
      ...dice,
      ...letters,
      contract,
      length: () => Math.min(...draw(lengths, 2)) + between(-1, 2),
      sample: () => sampleOf(pick([branch, pick(all)])),
    },
  ];
}
