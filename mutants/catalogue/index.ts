import { arithmetic } from './arithmetic.ts';
import { blind } from './blind/index.ts';
import { characters } from './characters.ts';
import { layers } from './layers.ts';
import { limits } from './limits.ts';
import { shortcuts } from './shortcuts.ts';
import { state } from './state.ts';

export const catalogue = [limits, shortcuts, arithmetic, characters, state, layers, blind].flat();
