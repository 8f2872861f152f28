import { readFileSync } from 'node:fs';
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
  return JSON.parse(readFileSync(packagePath('spec', 'text', 'sample.json'), 'utf8'));
}
