import { checkText } from './arguments.ts';
import { clusterEnd } from './unicode/clusters.ts';

/**
 * The characters of a text as `distance` counts them, spelt as they were given. No limits apply.
 *
 * @example graphemes('a🇯🇵') // ['a', '🇯🇵']
 */
export function graphemes(text: string): string[] {
  checkText('text', text);
  const found: string[] = [];
  for (let start = 0; start < text.length; ) {
    const end = clusterEnd(text, start);
    found.push(text.slice(start, end));
    start = end;
  }
  return found;
}
