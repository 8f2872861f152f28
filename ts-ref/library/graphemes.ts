import { checkText } from './arguments.ts';
import { scalarAt, unitsIn } from './unicode/scalars.ts';
import { joined, nextStep, traitsOf } from './unicode/traits.ts';

/**
 * The extended grapheme clusters of a text, spelt as they were given. No limits apply.
 *
 * @example graphemes('a🇯🇵') // ['a', '🇯🇵']
 */
export function graphemes(text: string): string[] {
  checkText('text', text);
  const found: string[] = [];
  let start = 0;
  for (let index = 0, step = 0; index < text.length; ) {
    const scalar = scalarAt(text, index);
    step = nextStep(step, traitsOf(scalar));
    if (!joined(step) && index > 0) {
      found.push(text.slice(start, index));
      start = index;
    }
    index += unitsIn(scalar);
  }
  if (start < text.length) found.push(text.slice(start));
  return found;
}
