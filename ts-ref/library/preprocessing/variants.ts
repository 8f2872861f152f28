import { isEmojiPart, joined, nextStep, traitsOf } from '../unicode/traits.ts';
import type { Folding } from './folding.ts';

/**
 * Makes the contract's replacements, and returns the same array if there are none to make.
 *
 * A part of an emoji stays joined to the last scalar kept, or stays apart: where removing the scalars just before it
 * would split it off, the last of them stays; where it would join it, all do.
 */
export function withReplacements(scalars: number[], replacements: Folding): number[] {
  if (!scalars.some((scalar) => replacements.changes(scalar))) return scalars;
  const result: number[] = [];
  let stepRead = 0;
  let stepWritten = 0;
  let removedFrom = 0;
  let wasJoined = 0;
  const write = (scalar: number) => {
    result.push(scalar);
    stepWritten = nextStep(stepWritten, traitsOf(scalar));
  };
  for (let index = 0; index < scalars.length; index++) {
    const traits = traitsOf(scalars[index]);
    stepRead = nextStep(stepRead, traits);
    wasJoined = joined(stepRead) & (removedFrom === index ? 1 : wasJoined);
    const replacement = replacements.of(scalars[index]);
    if (replacement.length === 0) continue;
    if (isEmojiPart(traits) && wasJoined !== joined(nextStep(stepWritten, traits))) {
      scalars.slice(wasJoined ? Math.max(removedFrom, index - 1) : removedFrom, index).forEach(write);
    }
    replacement.forEach(write);
    removedFrom = index + 1;
  }
  return result;
}
