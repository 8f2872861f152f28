import { scalarAt, unitsIn } from './scalars.ts';
import { joined, nextStep, traitsOf } from './traits.ts';

/** Where the character that begins at `start` ends. */
export function clusterEnd(text: string, start: number): number {
  let step = 0;
  let end = start;
  while (end < text.length) {
    const scalar = scalarAt(text, end);
    step = nextStep(step, traitsOf(scalar));
    if (end > start && !joined(step)) break;
    end += unitsIn(scalar);
  }
  return end;
}
