import { set1 } from './set1.ts';
import { set2 } from './set2.ts';
import { set3 } from './set3.ts';

/** Each set was written without sight of the generators, and spans all kinds of mistake. */
export const blind = [set1, set2, set3].flat();
