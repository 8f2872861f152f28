import type { Case } from '../operations/operation.ts';
import { isRefusal, Thrown, Trouble } from '../protocol/answer.ts';
import type { FailureKind } from '../result/result.ts';
import type { Mismatch } from '../run/mismatch.ts';
import type { Cures } from './cures.ts';

/** Why a mismatch came about, as far as the evidence shows. */
export interface Cause {
  kind: FailureKind | 'drift';
  /** Absent when nothing explains it. For drift, it is the script. */
  name?: string;
  /** The name of the rule that is broken. */
  rule?: string;
  cures?: Cures;
  /** True if nothing explains it, but the target did not answer all that might have. */
  isUnsure?: boolean;
  /** The candidates that a search differs on. */
  culprits?: readonly string[];
}

/** A mismatch with its cause. */
export interface MismatchWithCause extends Mismatch {
  cause: Cause;
  /** Present when the case does not fail alone: the calls that must come first, or none if they are unknown. */
  earlier?: Case[];
}

/** Tells the causes of one target's mismatches. */
export interface CauseFinder {
  /** One for each mismatch, or nothing if it cannot tell. */
  find(mismatches: Mismatch[]): Promise<Cause[] | undefined>;
  close(): Promise<void>;
}

/** What can be told from the two answers alone. */
export function kindOf({ expected, actual }: Mismatch): FailureKind {
  if (actual instanceof Trouble) return actual.kind;
  if (isRefusal(actual)) return isRefusal(expected) ? 'wrong-refusal' : 'unexpected-refusal';
  if (actual instanceof Thrown) return 'unknown-error';
  return isRefusal(expected) ? 'missing-refusal' : 'wrong-answer';
}

export const isBug = ({ kind }: Cause) => kind !== 'drift' && kind !== 'difference';

/** A cause that nothing explains may turn out, in a smaller case, to be a known one of its kind. */
export function isLike(cause: Cause, like: Cause): boolean {
  return cause.kind === like.kind && (like.name === undefined || cause.name === like.name);
}

export const probeFailure = ({ name }: { name: string }) =>
  `The probe of ${name}'s runtime failed, so drift cannot be told from bugs.`;
