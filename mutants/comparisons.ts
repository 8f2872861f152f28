import { editing } from './catalogue/editing.ts';
import type { Mutant } from './mutant.ts';

const { mutant: site } = editing('examples/shop/web/fuzzy.ts');
const { mutant: app } = editing('examples/shop/ios/FuzzyMatcher.swift');

/** One-line changes to two sides that differ already. Each must fail the gate, though those differences are accepted. */
export const comparisonMutants: Mutant[] = [
  site('shop site: no trim', ['.trim();', ';']),
  site('shop site: trims only the end', ['.trim()', '.trimEnd()']),
  site('shop site: keeps the case', ['.toLowerCase()', '']),
  site('shop site: strips only the first accent', ['036f]/g', '036f]/']),
  site('shop site: strips too few kinds of accent', ['-\\u036f', '-\\u0308']),
  site('shop site: threshold 0.72', ['= 0.7;', '= 0.72;']),
  site('shop site: a match must be over the threshold', ['name) >= THRESHOLD', 'name) > THRESHOLD']),
  site('shop site: a suggestion must be over the threshold', ['score >= THRESHOLD', 'score > THRESHOLD']),
  site('shop site: the later of a tie wins', ['x.position - y.position', 'y.position - x.position']),
  site('shop site: the shorter of a tie wins', ['x.position - y.position', 'x.name.length - y.name.length']),

  app('shop app: no trim', ['.trimmingCharacters(in: .whitespaces)', '']),
  app('shop app: trims punctuation too', [
    'in: .whitespaces',
    'in: .whitespaces.union(.punctuationCharacters)',
  ]),
  app('shop app: keeps the case', ['.lowercased()', '']),
  app('shop app: keeps accents', ['.diacriticInsensitive, ', '']),
  app('shop app: threshold 0.69', ['= 0.7\n', '= 0.69\n']),
  app('shop app: threshold 0.95', ['= 0.7\n', '= 0.95\n']),
  app('shop app: a match must be over the threshold', ['name) >= threshold', 'name) > threshold']),
  app('shop app: a suggestion must be over the threshold', ['score >= threshold', 'score > threshold']),
  app('shop app: the later of a tie wins', ['x.position < y.position', 'x.position > y.position']),
  app('shop app: ties go by the alphabet', ['x.position < y.position', 'x.name < y.name']),
];
