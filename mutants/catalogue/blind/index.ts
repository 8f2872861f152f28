import { set1 } from './set1.ts';
import { set2 } from './set2.ts';
import { set3 } from './set3.ts';
import { set4 } from './set4.ts';
import { set5 } from './set5.ts';
import { set6 } from './set6.ts';
import { set7 } from './set7.ts';
import { set8 } from './set8.ts';
import { set9 } from './set9.ts';
import { set10 } from './set10.ts';
import { set11 } from './set11.ts';
import { set12 } from './set12.ts';
import { set13 } from './set13.ts';
import { set14 } from './set14.ts';
import { set15 } from './set15.ts';
import { set16 } from './set16.ts';
import { set17 } from './set17.ts';
import { set18 } from './set18.ts';
import { set19 } from './set19.ts';
import { set20 } from './set20.ts';
import { set21 } from './set21.ts';
import { set22 } from './set22.ts';
import { set23 } from './set23.ts';

/** Each set was written without sight of the generators, and spans all kinds of mistake. */
export const blind = [
  set1,
  set2,
  set3,
  set4,
  set5,
  set6,
  set7,
  set8,
  set9,
  set10,
  set11,
  set12,
  set13,
  set14,
  set15,
  set16,
  set17,
  set18,
  set19,
  set20,
  set21,
  set22,
  set23,
].flat();
