import type { Case } from '../operations/operation.ts';
import { type Answer, isSame } from '../protocol/answer.ts';

/** One case on which a target's answer is not the reference's. */
export interface Mismatch extends Case {
  expected: Answer;
  actual: Answer;
}

export function agrees({ operation, input }: Case, expected: Answer, actual: Answer): boolean {
  return isSame(actual, expected) || (operation.means?.(actual, expected, input) ?? false);
}
