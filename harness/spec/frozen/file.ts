import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { operationNamed } from '../../operations/index.ts';
import { CannotCheck } from '../../problem.ts';
import { shownPath } from '../../shown-path.ts';
import { compactText, expandText } from '../../text/compact.ts';
import type { FrozenValues } from './values.ts';

const FORMAT = 1;

export interface Frozen {
  values: FrozenValues;
  /** Requests and answers are lines of the protocol, so they need no fixture to be asked again. */
  answers: { name: string; request: string; answer: string }[];
}

const piece = z.union([z.string(), z.object({ repeat: z.string(), times: z.int().min(0) })]);
const text = z.union([piece, z.object({ join: z.array(piece) })]).transform(expandText);
const request = z.tuple([z.string().refine(operationNamed)], text).transform((fields) => fields.join('\t'));
const schema = z.object({
  values: z
    .object({ version: z.int(), 'preprocessing.version': z.int() })
    .catchall(z.union([z.string(), z.number()])),
  answers: z.array(z.object({ name: z.string(), request, answer: text })),
});

export const frozenPath = (directory: string) => join(directory, 'generated', 'frozen-answers.json');

/** One answer to a line, for the sake of diffs, and in ASCII. */
export function frozenFile({ values, answers }: Frozen, notice: string): string {
  const entries = answers.map(({ name, request, answer }) =>
    JSON.stringify({ name, request: request.split('\t').map(compactText), answer: compactText(answer) }),
  );
  return JSON.stringify({ notice, format: FORMAT, values, answers: [] }, undefined, 2)
    .replace(/\[\]\n}$/, () => `[\n    ${entries.join(',\n    ')}\n  ]\n}\n`)
    .replace(/[^\n -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Gives nothing for a spec that has never been frozen. */
export function readFrozen(directory: string): Frozen | undefined {
  const path = frozenPath(directory);
  if (!existsSync(path)) return undefined;
  let message = 'the frozen answers are damaged; restore the file from version control';
  try {
    const content = JSON.parse(readFileSync(path, 'utf8'));
    if (content.format === FORMAT) return schema.parse(content);
    if (content.format > FORMAT)
      message = `format ${content.format} needs a newer edit-parity; this one reads ${FORMAT}`;
  } catch {
    // Whatever the damage, the cure is the same.
  }
  throw new CannotCheck([{ message, location: { file: shownPath(path) } }]);
}
