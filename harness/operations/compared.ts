import type { Location } from '../problem.ts';
import { type Answer, isSame, type Value } from '../protocol/answer.ts';
import { decodeText, encodeText } from '../protocol/wire.ts';
import { counted } from '../text/words.ts';
import { withFewer } from './arguments.ts';
import type { Shape } from './call.ts';
import { cutOff, readCutOff } from './cut-off.ts';
import type { Operation } from './operation.ts';

/** The arguments of a team's call, and where they came from. */
export interface Arguments {
  /** `a` and `b`, or `text`, or `query`. */
  texts: string[];
  max?: number;
  candidates?: readonly string[];
  /** The team's rows and queries that it is made of. */
  places?: Location[];
  /** True if they stand in it just as they were typed. */
  isAsTyped?: boolean;
  /** Names all the cases that were made together, such as from one text. It changes if any of them does. */
  origin?: string;
}

/** More are only counted, and are shrunk by leaving some out. */
export const FEW_CANDIDATES = 12;

const LARGEST_INT32 = 2 ** 31 - 1;

const LABELS: Record<Shape, string[]> = {
  pair: ['a', 'b'],
  cutOff: ['a', 'b'],
  text: ['text'],
  search: ['query'],
};

export const comparedName = (comparison: string) => `compare:${comparison}`;

/** A call of the team's own, whose answer only another target knows. */
export function comparedOperation(comparison: string, shape: Shape): Operation<Arguments> {
  const labels = LABELS[shape];
  const few = (candidates: readonly string[] = []) => (candidates.length <= FEW_CANDIDATES ? candidates : []);
  return {
    name: comparedName(comparison),
    encode: ({ texts, max }) => texts.map(encodeText).join('\t') + (max === undefined ? '' : `\t${max}`),
    decode: (fields) => ({
      texts: fields.slice(0, labels.length).map(decodeText),
      max: shape === 'cutOff' ? Number(fields[2]) : undefined,
    }),
    candidates: shape === 'search' ? ({ candidates = [] }) => candidates : undefined,
    read: JSON.parse,
    write: valueText,
    means(actual, expected, { texts, max }) {
      if (max === undefined || [actual, expected].every((answer) => isScore(answer, texts, max)))
        return false;
      const [x, y] = [readCutOff(actual, max), readCutOff(expected, max)];
      return isSame(x, y) || (x === true && typeof y === 'number') || (y === true && typeof x === 'number');
    },
    texts: ({ texts, candidates }) =>
      Object.fromEntries([
        ...labels.map((label, index) => [label, texts[index]]),
        ...few(candidates).map((text, index) => [`#${index}`, text]),
      ]),
    withTexts: ({ max, candidates }, texts) => ({
      texts: texts.slice(0, labels.length),
      max,
      candidates: few(candidates).length > 0 ? texts.slice(labels.length) : candidates,
    }),
    options: ({ max, candidates = [] }) =>
      [
        max === undefined ? [] : `at most ${max}`,
        candidates.length > FEW_CANDIDATES ? counted(candidates.length, 'candidate') : [],
      ].flat(),
    simpler: ({ texts, max, candidates }) => [
      ...(candidates ? withFewer(candidates).map((fewer) => ({ texts, candidates: fewer })) : []),
      ...(max === undefined ? [] : cutOff.simpler({ a: '', b: '', max }).map(({ max }) => ({ texts, max }))),
    ],
  };
}

/** A number that is no distance of these texts and no usual way to say "too far". Two of them must be equal to agree. */
function isScore(answer: Answer, texts: string[], max: number): boolean {
  if (typeof answer !== 'number' || answer < 0 || answer >= LARGEST_INT32) return false;
  // Folding can make more characters of a text, but hardly more than it has bytes.
  return (
    !Number.isInteger(answer) || answer > Math.max(max + 1, ...texts.map((text) => Buffer.byteLength(text)))
  );
}

/** JSON, with each record's keys in order, and infinity as itself. */
export function valueText(value: Value): string {
  if (typeof value === 'number') return String(value);
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(valueText).join(', ')}]`;
  const fields = Object.entries(value).sort(([x], [y]) => (x < y ? -1 : 1));
  return `{${fields.map(([key, field]) => `${JSON.stringify(key)}: ${valueText(field)}`).join(', ')}}`;
}
