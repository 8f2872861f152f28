import { set1 } from './set1.ts';
import { set2 } from './set2.ts';
import { set3 } from './set3.ts';
import { set4 } from './set4.ts';
import { set5 } from './set5.ts';

/** Each set was written without sight of the generators, and spans all kinds of mistake. */
export const blind = [set1, set2, set3, set4, set5].flat();
