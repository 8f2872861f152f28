import { boundaries } from './suites/boundaries.ts';
import { branches } from './suites/branches.ts';
import { data } from './suites/data.ts';
import { deep } from './suites/deep.ts';
import { exhaustive } from './suites/exhaustive.ts';
import { fixtures } from './suites/fixtures.ts';
import { laws } from './suites/laws.ts';
import { lengths } from './suites/lengths.ts';
import { literals } from './suites/literals.ts';
import { preprocessing } from './suites/preprocessing.ts';
import { properties } from './suites/properties.ts';
import { realText } from './suites/real-text.ts';
import { search } from './suites/search.ts';
import { typed } from './suites/typed.ts';
import { unicode } from './suites/unicode.ts';
import { pastLimits } from './suites/unlimited.ts';
import { words } from './suites/words.ts';

export const suites = [
  fixtures,
  data,
  words,
  exhaustive,
  unicode,
  properties,
  laws,
  realText,
  typed,
  lengths,
  deep,
  literals,
  boundaries,
  pastLimits,
  preprocessing,
  search,
  branches,
];

export const suiteNames = suites.map(({ name }) => name);
