import { z } from 'zod';
import { list, mapping, scalar, whole } from '../yaml/values.ts';
import { unicodeVersions } from './unicode.ts';

/** The suites build inputs as long as the limits allow, and the reference fills their whole matrix. */
export const MAX_INPUT_LIMIT = 2 ** 20;
export const MAX_MATRIX_CELLS = 2 ** 24;
const MAX_VERSION = 2 ** 31 - 1;

const RANGE = 'must be a code point in hex, such as 0301, or a rising range, such as 0300..036F';
const range = z
  .string(RANGE)
  .regex(/^([Uu]\+)?[\dA-Fa-f]{1,6}(\.\.([Uu]\+)?[\dA-Fa-f]{1,6})?$/, { error: RANGE, abort: true })
  .refine((text) => isRising(rangeOf(text)), RANGE)
  .meta({ type: ['string', 'number'] })
  .transform(rangeOf);

const limits = mapping({
  bytes: whole(1, MAX_INPUT_LIMIT).describe('The most UTF-8 bytes in each input.'),
  characters: whole(1, MAX_INPUT_LIMIT).describe('The most characters in each input.'),
  cells: whole(1).describe('The largest product of the two character counts.'),
}).refine(
  ({ bytes, characters, cells }) => Math.min(cells, Math.min(bytes, characters) ** 2) <= MAX_MATRIX_CELLS,
  {
    error: `must be at most ${MAX_MATRIX_CELLS} when inputs may be over ${Math.sqrt(MAX_MATRIX_CELLS)} characters`,
    path: ['cells'],
  },
);

/** `scripts` are the names that the contract's Unicode version has, if that much is known. */
export function contractSchema(scripts?: string[]) {
  const versions = unicodeVersions();
  const script = scripts
    ? z.enum(scripts, "must be a script's long name in Unicode, such as Latin or Old_Italic")
    : scalar();
  const accent = mapping({
    scripts: list(script).default([]).describe('The scripts of the bases.'),
    bases: list(range).default([]).describe('More bases.'),
    except: list(range).default([]).describe('Bases that keep these marks.'),
    marks: list(range).describe('The marks to remove.'),
  })
    .refine(({ scripts, bases }) => scripts.length + bases.length > 0, 'needs scripts or bases')
    .refine(({ marks }) => marks.length > 0, 'needs at least one mark');

  return mapping({
    version: whole(1, MAX_VERSION).describe('Raise it with any change to this file.'),
    unicode: z.enum(versions, `must be a version that edit-parity has data for (${versions.join(', ')})`),
    limits,
    preprocessing: mapping({
      version: whole(1, MAX_VERSION).describe('Raise it too when preprocessed text changes.'),
      accents: list(accent),
    }),
    search: mapping({
      maxDistance: whole(0).describe('The furthest match, by default.'),
      limit: whole(1).describe('The most matches, by default.'),
      budget: mapping({ candidates: whole(1), cells: whole(1) }).describe('For one request, by default.'),
    }),
  });
}

function rangeOf(text: string): [number, number] {
  const [first, last = first] = text.split('..').map((hex) => Number.parseInt(hex.replace(/^u\+/i, ''), 16));
  return [first, last];
}

function isRising([first, last]: [number, number]): boolean {
  return first <= last && last <= 0x10ffff;
}
