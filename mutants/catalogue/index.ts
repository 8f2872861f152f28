import { arithmetic } from './arithmetic.ts';
import { blind } from './blind/index.ts';
import { characters } from './characters.ts';
import { choices } from './choices.ts';
import { layers } from './layers.ts';
import { limits } from './limits.ts';
import { ordinary } from './ordinary.ts';
import { shortcuts } from './shortcuts.ts';
import { state } from './state.ts';
import { swaps } from './swaps.ts';

export const catalogue = [
  limits,
  shortcuts,
  arithmetic,
  characters,
  state,
  ordinary,
  swaps,
  choices,
  layers,
  blind,
].flat();
