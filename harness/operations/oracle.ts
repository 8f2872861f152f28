import { contractSplitter } from '../../ts-ref/reference/distance.ts';
import type { Terms } from '../spec/spec.ts';
import type { Oracle } from './operation.ts';

export function contractOracle({ contract, unicode }: Terms): Oracle {
  return { contract, unicode, split: contractSplitter(unicode) };
}
