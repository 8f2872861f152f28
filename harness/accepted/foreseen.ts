import type { Contract } from '../../ts-ref/reference/contract.ts';
import { likeness } from '../cases/compared/nearest.ts';
import type { MismatchWithCause } from '../diagnose/cause.ts';
import { SWAP } from '../diagnose/compared-causes.ts';
import { PlainText } from '../diagnose/plain-text.ts';
import { hasSwap } from '../diagnose/swaps.ts';
import type { Arguments } from '../operations/compared.ts';
import { hasOrigin, hasText, type Tried } from './tried.ts';

/** Texts that are less alike than this have nothing to do with each other. */
const UNRELATED = 0.3;

/** Whether a difference with no fingerprint follows from the accepted causes. A case that agreed must still agree. */
export function isForeseen(
  found: MismatchWithCause,
  causes: string[],
  tried: Tried,
  contract: Contract,
): boolean {
  const { texts: asked, candidates = [], isAsTyped, origin } = found.input as Arguments;
  const { name = '', culprits = candidates } = found.cause;
  const texts = [...asked, ...culprits];
  const isUntried = origin !== undefined && !hasOrigin(tried, origin);
  // A swap can tip a case over the threshold that some character had brought near it, which then gets the blame.
  const isBySwap = () => causes.includes(SWAP) && hasSwap(new PlainText(texts, contract).looks);
  if (!isAsTyped) return isUntried && (causes.includes(name) || isBySwap());

  if (!causes.includes(name)) return false;
  const newTexts = texts.filter((text) => !hasText(tried, text));
  if (newTexts.length === 0) return isUntried;
  // An old text that the sides count differently has a different score against anything, a blameless new text too.
  return isUnrelatedScore(found) && !new PlainText(newTexts, contract).kinds.includes(name);
}

function isUnrelatedScore({ input, expected, actual }: MismatchWithCause): boolean {
  const { texts, max } = input as Arguments;
  const isScore = max === undefined && typeof expected === 'number' && typeof actual === 'number';
  return isScore && texts.length === 2 && likeness(texts[0], texts[1]) < UNRELATED;
}
