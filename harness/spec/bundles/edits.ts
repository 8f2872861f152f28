import { readFileSync } from 'node:fs';
import { shownPath } from '../../shown-path.ts';
import { shortHash } from '../frozen/values.ts';
import type { Spec } from '../spec.ts';
import { writeText } from '../write-text.ts';
import { type Form, stateOf } from './file.ts';

/** Copies a bundle aside if writing it again could lose someone's edits, and says where to. */
export function keepEdits(path: string, form: Form, { contract }: Spec): string[] {
  if (stateOf(path, form, contract) !== 'edited') return [];
  const text = readFileSync(path, 'utf8');
  const copy = `${path}.${shortHash(text)}.orig`;
  writeText(copy, text);
  return [`${shownPath(path)} may have been edited, so what it held is kept in ${shownPath(copy)}`];
}
