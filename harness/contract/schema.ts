import { z } from 'zod';
import { type Limits, METRICS, NO_LIMITS, UNITS } from '../../ts-ref/reference/contract.ts';
import type { Unicode } from '../../ts-ref/reference/unicode.ts';
import { list, mapping, oneOf, scalar, whole } from '../yaml/values.ts';
import { range } from './ranges.ts';
import { replacementsSchema } from './replacements.ts';
import { unicodeVersions } from './unicode.ts';

/** The suites build inputs at each limit that is set, and the reference fills their whole matrix. */
const MAX_INPUT_LIMIT = 2 ** 20;
export const MAX_MATRIX_CELLS = 2 ** 24;
const MAX_VERSION = 2 ** 31 - 1;

const limit = (maximum?: number) => whole(1, maximum).optional();

const someLimits = mapping({
  bytes: limit(MAX_INPUT_LIMIT).describe('The most UTF-8 bytes in each input.'),
  characters: limit(MAX_INPUT_LIMIT).describe('The most characters in each input.'),
  cells: limit().describe('The largest product of the two character counts.'),
}).refine(
  ({ bytes = Infinity, characters = Infinity, cells }) =>
    cells === undefined || Math.min(cells, Math.min(bytes, characters) ** 2) <= MAX_MATRIX_CELLS,
  {
    error: `must be at most ${MAX_MATRIX_CELLS} when inputs may be over ${Math.sqrt(MAX_MATRIX_CELLS)} characters, since the suites work out a pair at that limit`,
    path: ['cells'],
  },
);

const limits = z
  .union([someLimits, z.literal('none')], 'must be none, or a mapping of bytes, characters, cells')
  .transform((written): Limits => ({ ...NO_LIMITS, ...(written === 'none' ? {} : written) }));

/** `unicode` is the data of the contract's version, if that much is known. */
export function contractSchema(unicode?: Unicode) {
  const versions = unicodeVersions();
  const script = unicode
    ? z.enum(
        Object.keys(unicode.data.script),
        "must be a script's long name in Unicode, such as Latin or Old_Italic",
      )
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
    metric: oneOf(METRICS).default('levenshtein').describe('Under osa, a swap of neighbours is one edit.'),
    unit: oneOf(UNITS).default('grapheme').describe('What counts as one character.'),
    limits,
    preprocessing: mapping({
      version: whole(1, MAX_VERSION).describe('Raise it too when preprocessed text changes.'),
      accents: list(accent),
      replacements: replacementsSchema(unicode),
    }),
    search: mapping({
      metric: oneOf(METRICS).optional().describe("The contract's, by default."),
      maxDistance: whole(0).describe('The furthest match, by default.'),
      charactersPerTypo: whole(1)
        .optional()
        .describe('By default, a query may have one typo for each so many characters.'),
      limit: whole(1).describe('The most matches, by default.'),
      budget: mapping({ candidates: whole(1), cells: whole(1) }).describe('For one request, by default.'),
    }),
  });
}
