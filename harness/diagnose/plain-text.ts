import type { Contract } from '../../ts-ref/reference/contract.ts';
import { editMatrix } from '../../ts-ref/reference/distance.ts';
import { scalarsOf } from '../../ts-ref/reference/unicode.ts';

/** The kinds of character on which two sides may part ways. Where several could be to blame, the earlier is. */
const KINDS: [name: string, pattern: RegExp][] = [
  ['emoji', /[\p{Extended_Pictographic}\p{Regional_Indicator}\p{Emoji_Modifier}]/u],
  ['full-width and half-width forms', /[\u3000\uFF00-\uFFEF]/],
  ['invisible characters', /^(?!\s)\p{C}|\p{Default_Ignorable_Code_Point}/u],
  ['accents typed as separate marks', /^[\p{ASCII}\p{Script=Latin}]?\p{M}/u],
  ['Latin letters outside ASCII', /^(?!\p{ASCII})\p{Script=Latin}/u],
  ['white space', /^\s/],
  ['punctuation and symbols', /^[\p{P}\p{S}]/u],
  ['digits', /^\p{N}/u],
  ['capital letters', /^[A-Z]/],
];
const SCRIPTS_RANK = 2.5;
const LETTERS = [...'zqxjkvwyfbghmpduclsntroiae'];

/** The kinds of character in some texts besides a to z, the most suspect first. */
export function kindsIn(texts: string[][], contract: Contract): string[] {
  const kinds = new Set(texts.flat().flatMap((character) => kindOf(character, contract) ?? []));
  const rank = (kind: string) => {
    const index = KINDS.findIndex(([name]) => name === kind);
    return index < 0 ? SCRIPTS_RANK : index;
  };
  return [...kinds].sort((x, y) => rank(x) - rank(y) || (x < y ? -1 : 1));
}

/** The same texts in the letters a to z, but for one kind. Characters that look alike become the same letter. */
export function plainly(texts: string[][], contract: Contract, kept?: string): string[] {
  const folded = texts.map((characters) => characters.map(fold));
  const used = new Set(folded.flat());
  const free = LETTERS.filter((letter) => !used.has(letter));
  const names = new Map<string, string>();
  const nameOf = (key: string) => {
    if (!names.has(key))
      names.set(key, /^[a-z]$/.test(key) ? key : (free.shift() ?? LETTERS[names.size % LETTERS.length]));
    return names.get(key);
  };
  return texts.map((characters, index) =>
    characters
      .map((character, place) =>
        kept && kindOf(character, contract) === kept ? character : nameOf(folded[index][place]),
      )
      .join(''),
  );
}

/** Whether counting a swap of neighbours as one edit brings the first text nearer to another. */
export function hasSwap([first, ...others]: string[][]): boolean {
  const left = first.map(fold);
  return others.some((other) => {
    const [plain, swapping] = (['levenshtein', 'osa'] as const).map((metric) =>
      editMatrix(left, other.map(fold), metric).at(-1)?.at(-1),
    );
    return plain !== swapping;
  });
}

function kindOf(character: string, { unicode }: Contract): string | undefined {
  if (character.length === 1 && character >= 'a' && character <= 'z') return undefined;
  return (
    KINDS.find(([, pattern]) => pattern.test(character))?.[0] ??
    `${unicode.script(scalarsOf(character)[0]).replaceAll('_', ' ')} text`
  );
}

function fold(character: string): string {
  return character.length === 1 && character < '\x80'
    ? character.toLowerCase()
    : character
        .normalize('NFKD')
        .replace(/[\u0300-\u036F]/g, '')
        .toLowerCase();
}
