import { disputed } from '../diagnose/rankings.ts';
import { inWords } from '../diagnose/show.ts';
import { type Arguments, valueText } from '../operations/compared.ts';
import type { Mismatch } from '../run/mismatch.ts';
import { digest } from '../text/digest.ts';

const CASE_LENGTH = 7;
const ANSWERS_LENGTH = 4;

/** Stands for a case, then for how the sides differ on it. */
export function fingerprintOf(mismatch: Mismatch): string {
  const input = mismatch.input as Arguments;
  const { expected, actual } = mismatch;
  // The team's list changes with every new row, and so may what both sides agree on.
  const answers =
    isOverRows(input) && Array.isArray(expected) && Array.isArray(actual)
      ? valueText(disputed(expected, actual))
      : `${inWords(mismatch, expected)}\n${inWords(mismatch, actual)}`;
  return (
    digest(JSON.stringify([input.texts, input.max, input.isAsTyped || input.candidates]), CASE_LENGTH) +
    digest(rounded(answers), ANSWERS_LENGTH)
  );
}

export const caseOf = (fingerprint: string) => fingerprint.slice(0, CASE_LENGTH);

/** Whether it is a search among all of the team's rows. */
export const isOverRows = ({ isAsTyped, candidates }: Arguments) => Boolean(isAsTyped && candidates);

/** The last digits of a fraction may differ between machines. */
const rounded = (answers: string) =>
  answers.replace(/\d+\.\d{7,}/g, (fraction) => Number(fraction).toFixed(6));
