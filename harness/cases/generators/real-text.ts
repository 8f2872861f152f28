import { readFileSync } from 'node:fs';
import type { Ranges } from '../../../ts-ref/reference/unicode.ts';
import { packagePath } from '../../package-root.ts';

export interface RealText {
  /** Unicode's long name. */
  script: string;
  /** A fair sample of the distinct words of its source, as is any start of the list. */
  words: string[];
  phrases: string[];
}

/** Words and phrases as people wrote them, in every major script. spec/text/LICENSE has their sources. */
export function realTexts(): RealText[] {
  return read('sample.json');
}

/** Unicode's blocks: the ranges that people copy into a fast path. No answer depends on them. */
export function blocks(): Ranges {
  return read('blocks.json');
}

const read = (name: string) => JSON.parse(readFileSync(packagePath('spec', 'text', name), 'utf8'));
