import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadContract } from '../../../harness/contract/load.ts';
import { packagePath } from '../../../harness/package-root.ts';
import { ALL_STEPS, preprocess } from '../../../ts-ref/reference/preprocess.ts';
import { CONTRACT, specFolder } from '../spec/spec-folder.ts';

const withRules = (...rules: string[]) =>
  specFolder({
    'contract.yaml': CONTRACT.replace(
      'search:',
      `  replacements:\n${rules.map((rule) => `    - {${rule}}\n`).join('')}search:`,
    ),
  });

test('Rules are read into one table, in Form D', () => {
  const folder = withRules(
    'from: øɵ, to: ö',
    'from: [200B..200C], to: ""',
    'from: [304B..304D], onto: カガキ',
  );
  expect(loadContract(folder.directory).preprocessing.replacements).toEqual({
    248: [0x6f, 0x308],
    629: [0x6f, 0x308],
    8203: [],
    8204: [],
    12363: [0x30ab],
    12365: [0x30ad],
  });
});

test.each([
  [['from: a, to: b', 'from: b, to: c'], 'gives U+0062, which is itself replaced; write what that becomes'],
  [['from: a, to: aa'], 'gives U+0061, which is itself replaced; write what that becomes'],
  [['from: ø, to: O'], 'gives U+004F, which case folding changes; write the folded form'],
  [['from: ø, to: ｏ'], 'gives U+FF4F, which width folding changes; write the ordinary form'],
  [
    ['from: ä, to: ae'],
    'replaces U+00E4, which is decomposed (NFD) to U+0061 U+0308 before replacements are made; replace its parts',
  ],
  [
    ['from: ø, to: o', 'from: ø, to: oe'],
    'replaces U+00F8, which a later rule replaces with something else; take it out of one',
  ],
  [['from: ø, to: ooooooooo'], 'replaces U+00F8 with more than 8 scalars'],
  [['from: [1F3FB], to: ""'], 'holds U+1F3FB, which is part of an emoji'],
  [['from: [D800], to: ""'], 'holds U+D800, which is a surrogate'],
  [['from: ab, onto: c'], 'needs as many scalars in onto as in from'],
  [['from: a'], 'needs exactly one of to and onto'],
])('%j is refused', (rules, fault) => {
  expect(withRules(...rules).problems(loadContract)).toEqual([
    `contract.yaml:12: preprocessing.replacements[0] ${fault}`,
  ]);
});

test.each([
  [
    'from: 00AD, to: ""',
    'from must be text and not a code point, but is "00AD"; put code points in a list, such as [00AD]',
  ],
  [
    'from: [0671], to: 0627',
    'to must be text and not a code point, but is "0627"; write an escape, such as "\\u0627"',
  ],
])('A code point is never taken for text: %s', (rule, fault) => {
  expect(withRules(rule).problems(loadContract)).toEqual([
    `contract.yaml:12: preprocessing.replacements[0].${fault}`,
  ]);
});

test('A table has a limit on its size', () => {
  expect(withRules('from: [4E00..9FFF], to: ""').problems(loadContract)).toEqual([
    'contract.yaml:11: preprocessing.replacements must replace at most 20000 scalars',
  ]);
});

test('The rules that the docs offer fit the shipped table, and fold what they say', () => {
  const read = (path: string) => readFileSync(packagePath(path), 'utf8');
  const offered = [...read('docs/contract.md').matchAll(/^\| `(\S+)` finds `(\S+)` +\| `(.+?)`/gm)];
  const rules = offered.map(([, , , rule]) => `    - ${rule}\n`).join('');
  const contract = loadContract(
    specFolder({ 'contract.yaml': read('spec/contract.yaml') + rules }).directory,
  );
  const folded = (column: number) => offered.map((row) => preprocess(row[column], ALL_STEPS, contract));
  expect(offered).toHaveLength(4);
  expect(folded(1)).toEqual(folded(2));
});
