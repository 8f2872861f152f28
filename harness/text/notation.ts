/** Any text as printable ASCII, for the command line: `\u{E9}`, `\\`, and `\257{ab}` for a repeat. */

import { CannotCheck } from '../problem.ts';
import { escapeScalar } from './hex.ts';
import { findRepeats } from './repeats.ts';

const LONGEST_TEXT = 1_000_000;
const NAMED: Record<string, string> = { n: '\n', r: '\r', t: '\t', '\\': '\\' };
const ESCAPE =
  /\\(?:u\{(?<hex>[\da-fA-F]{1,6})\}|(?<times>\d+)\{(?<unit>(?:\\u\{\w*\}|[^}])*)\}|(?<name>.?))/gsu;

export function formatText(text: string): string {
  const repeats = findRepeats([...text]).map(({ unit, times }) => {
    const escaped = unit.map(formatScalar).join('');
    return times === 1 ? escaped : `\\${times}{${escaped}}`;
  });
  // A leading dash would be read as an option.
  return repeats.join('').replace(/^-/, '\\u{2D}');
}

/** The operation's name and its protocol fields, as `explain --request` takes them. */
export const formatRequest = (request: string) => request.split('\t').map(formatText);

export function parseText(argument: string): string {
  let length = 0;
  return argument.replace(ESCAPE, (written, hex, times, unit, name) => {
    if (hex !== undefined && Number.parseInt(hex, 16) <= 0x10ffff)
      return String.fromCodePoint(Number.parseInt(hex, 16));
    if (Object.hasOwn(NAMED, name)) return NAMED[name];
    if (times === undefined) {
      throw new CannotCheck(
        `${written} is not an escape. Write \\u{E9} for a code point, \\257{ab} for a repeat, \\\\ for a backslash.`,
      );
    }
    const text = parseText(unit);
    length += Math.max(text.length, 1) * Number(times);
    if (length > LONGEST_TEXT)
      throw new CannotCheck(`The repeats make a text longer than ${LONGEST_TEXT} UTF-16 units.`);
    return text.repeat(Number(times));
  });
}

/** `}` would end a repeat, `[` could finish a workflow command, and quotes make a shell command hard to read. */
function formatScalar(scalar: string): string {
  if (scalar === '\\') return '\\\\';
  if (/[ -~]/.test(scalar) && !"}['".includes(scalar)) return scalar;
  return escapeScalar(scalar);
}
