import { disputed } from '../diagnose/rankings.ts';
import { inWords } from '../diagnose/show.ts';
import { type Arguments, valueText } from '../operations/compared.ts';
import type { Answer } from '../protocol/answer.ts';
import type { Mismatch } from '../run/mismatch.ts';
import { digest } from '../text/digest.ts';

export const CASE_LENGTH = 7;
export const ANSWERS_LENGTH = 4;

/** Stands for a case, then for how the sides differ on it. */
export function fingerprintOf(mismatch: Mismatch): string {
  const { texts, max, candidates, isAsTyped } = mismatch.input as Arguments;
  const { expected, actual } = mismatch;
  // The team's list changes with every new row, and so may what both sides agree on.
  const isOverRows = isAsTyped && candidates && Array.isArray(expected) && Array.isArray(actual);
  const answers = isOverRows
    ? valueText(disputed(expected, actual))
    : [expected, actual].map((answer: Answer) => inWords(mismatch, answer)).join('\n');
  return (
    digest(JSON.stringify([texts, max, isAsTyped || candidates]), CASE_LENGTH) +
    digest(rounded(answers), ANSWERS_LENGTH)
  );
}

/** The last digits of a fraction may differ between machines. */
const rounded = (answers: string) =>
  answers.replace(/\d+\.\d{7,}/g, (fraction) => Number(fraction).toFixed(6));
