import type { Contract, Limits } from '../../ts-ref/reference/contract.ts';
import { textOfBytes } from '../cases/generators/long-texts.ts';
import { cutOff } from '../operations/cut-off.ts';
import { distance } from '../operations/distance.ts';
import { Thrown } from '../protocol/answer.ts';
import type { Client } from '../protocol/client.ts';

/** Code that takes this much is taken to have no limit. Plain code answers each in a second or so. */
const FURTHEST = { bytes: 2 ** 17, characters: 2 ** 14 + 1, side: 2 ** 11 + 1 };

/** What adds the most bytes for the fewest characters. */
const WIDEST = { grapheme: '\u0301', scalar: '\u{1F600}', utf16: '\u6784' };

/** The limits at which a target starts to throw, whatever it calls its errors. `contract` has its unit. */
export async function limitsOf(client: Client, { unit }: Contract): Promise<Limits> {
  async function refusal(a: string, b: string): Promise<string | undefined> {
    const operation = client.serves(distance) ? distance : cutOff;
    const [answer] = await client.ask([{ operation, input: { a, b, max: a.length + b.length } }]);
    return answer instanceof Thrown ? answer.name : undefined;
  }
  // Against the empty text, a shortcut might come before the limits.
  const isTaken = async (text: string) => [undefined, 'workLimit'].includes(await refusal(text, 'x'));
  const isWorked = async (m: number, n: number) => !(await refusal('a'.repeat(m), 'b'.repeat(n)));

  const letters = await largest(FURTHEST.characters, (length) => isTaken('a'.repeat(length)));
  const longest = Math.min(letters, FURTHEST.characters);
  // Up to three letters make up the count of bytes, and the text must stay within the limit on characters.
  const mostBytes =
    unit === 'grapheme'
      ? FURTHEST.bytes
      : Math.max(longest + 1, (longest - 4) * Buffer.byteLength(WIDEST[unit]));
  const bytes = await largest(mostBytes, (size) => isTaken(textOfBytes(size, WIDEST[unit])));
  const side = await largest(Math.min(longest, FURTHEST.side), (length) => isWorked(length, length));
  return {
    bytes,
    characters: bytes === letters ? Infinity : letters,
    cells: side === Infinity ? side : await cellsPast(side, longest, isWorked),
  };
}

/** The largest product that is worked, of those from this square to the next. */
async function cellsPast(
  side: number,
  longest: number,
  isWorked: (m: number, n: number) => Promise<boolean>,
) {
  const shapes = Array.from({ length: 2 * side + 2 }, (_, extra) => side ** 2 + extra).flatMap((cells) => {
    let m = Math.floor(Math.sqrt(cells));
    while (cells % m !== 0 && m > 0) m--;
    return cells / m <= longest ? { m, n: cells / m } : [];
  });
  const count = await largest(shapes.length, (count) => isWorked(shapes[count - 1].m, shapes[count - 1].n));
  const { m, n } = shapes[count - 1] ?? { m: side, n: side };
  return m * n;
}

/** The largest size from 1 that passes, or `Infinity` if `most` does. It doubles first, to meet a limit early. */
async function largest(most: number, passes: (size: number) => Promise<boolean>): Promise<number> {
  let [passing, failing] = [0, Math.min(8, most)];
  while (await passes(failing)) {
    if (failing === most) return Infinity;
    [passing, failing] = [failing, Math.min(2 * failing, most)];
  }
  while (failing - passing > 1) {
    const middle = (passing + failing) >> 1;
    if (await passes(middle)) passing = middle;
    else failing = middle;
  }
  return passing;
}
