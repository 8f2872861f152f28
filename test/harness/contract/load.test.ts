import { renameSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadContract } from '../../../harness/contract/load.ts';
import { CONTRACT, specFolder } from '../spec/spec-folder.ts';

const edited = (from: string, to: string) => specFolder({ 'contract.yaml': CONTRACT.replace(from, to) });

test('A contract is read as numbers and ranges', () => {
  const contract = loadContract(edited('0300..0344', '0300..0344, U+0346, 1e00').directory);
  expect({ ...contract, unicode: contract.unicode.data.version }).toMatchObject({
    version: 1,
    unicode: '17.0.0',
    limits: { bytes: 16384, characters: 512, cells: 65536 },
    preprocessing: {
      version: 1,
      accents: [
        {
          scripts: ['Latin'],
          bases: [],
          except: [],
          marks: [
            [0x300, 0x344],
            [0x346, 0x346],
            [0x1e00, 0x1e00],
          ],
        },
      ],
    },
    search: { maxDistance: 2, limit: 10, budget: { candidates: 1_000_000, cells: 250_000_000 } },
  });
});

const RANGE = 'must be a code point in hex, such as 0301, or a rising range, such as 0300..036F';

test.each([
  [
    '17.0.0',
    '19.0.0',
    '2: unicode must be a version that edit-parity has data for (17.0.0, 18.0.0), but is "19.0.0"',
  ],
  ['limits:', 'metric: damerau\nlimits:', '3: metric must be one of levenshtein, osa, but is "damerau"'],
  ['limits:', 'unit: byte\nlimits:', '3: unit must be one of grapheme, scalar, utf16, but is "byte"'],
  [
    /limits:.*65536/s,
    'limits: off',
    '3: limits must be none, or a mapping of bytes, characters, cells, but is "off"',
  ],
  [
    /limits:.*65536/s,
    'limits: {cells: 16777217}',
    '3: limits.cells must be at most 16777216 when inputs may be over 4096 characters, since the suites work out a pair at that limit',
  ],
  [
    /limits:.*65536/s,
    'limits: {byte: 9}',
    '3: unknown key "byte"; the keys here are bytes, characters, cells',
  ],
  ['16384', '16k', '4: limits.bytes must be a whole number from 1 to 1048576, but is "16k"'],
  ['16384', '1048577', '4: limits.bytes must be a whole number from 1 to 1048576, but is "1048577"'],
  ['512', '0', '5: limits.characters must be a whole number from 1 to 1048576, but is "0"'],
  ['65536', '', '6: limits.cells must be a whole number from 1, but is empty'],
  ['65536', '9007199254740993', '6: limits.cells must be below 2^53, but is "9007199254740993"'],
  [
    '512\n  cells: 65536',
    '4097\n  cells: 16777217',
    '6: limits.cells must be at most 16777216 when inputs may be over 4096 characters, since the suites work out a pair at that limit',
  ],
  [
    'Latin',
    'Latn',
    `10: preprocessing.accents[0].scripts[0] must be a script's long name in Unicode, such as Latin or Old_Italic, but is "Latn"`,
  ],
  ['0300..0344', '0344..0300', `10: preprocessing.accents[0].marks[0] ${RANGE}, but is "0344..0300"`],
  ['0300..0344', '110000', `10: preprocessing.accents[0].marks[0] ${RANGE}, but is "110000"`],
  ['0300..0344', '0300-0344', `10: preprocessing.accents[0].marks[0] ${RANGE}, but is "0300-0344"`],
  ['0300..0344', '', '10: preprocessing.accents[0] needs at least one mark'],
  ['scripts: [Latin], ', '', '10: preprocessing.accents[0] needs scripts or bases'],
  ['  limit: 10\n', '', '11: search.limit is missing'],
  ['  limit: 10\n', '  limit: 10\n  limit: 5\n', '14: the key "limit" is given twice'],
  ['250000000}\n', '250000000}\n---\nversion: 2\n', '16: a contract is one YAML document'],
  [CONTRACT, '# nothing\n', ' the contract is empty'],
])('A faulty value gives its line and cause (%#)', (from, to, problem) => {
  expect(edited(from, to).problems(loadContract)).toEqual([`contract.yaml:${problem}`]);
});

test('A limit that is left out is infinite, and a search has the metric of the contract', () => {
  expect(loadContract(edited(/limits:.*512/s, 'metric: osa\nlimits:').directory)).toMatchObject({
    limits: { bytes: Infinity, characters: Infinity, cells: 65536 },
    search: { metric: 'osa' },
  });
});

test('A work limit that no input can reach may be of any size', () => {
  const contract = loadContract(edited('65536', '9007199254740991').directory);
  expect(contract.limits.cells).toBe(Number.MAX_SAFE_INTEGER);
});

test('The faults of the contract and of the fixtures come at once', () => {
  const folder = edited('bytes', 'byte');
  folder.edit('contract.yaml', 'limit: 10', 'limit: 0');
  folder.write('fixtures/a.yaml', 'cases: none');
  expect(folder.problems()).toEqual([
    'contract.yaml:4: unknown key "byte"; the keys here are bytes, characters, cells',
    'contract.yaml:13: search.limit must be a whole number from 1, but is "0"',
    'fixtures/a.yaml:1: cases must be a list, but is "none"',
  ]);
});

test('The contract is contract.yaml or contract.yml, but not both or neither', () => {
  const folder = specFolder({ 'contract.yml': CONTRACT });
  expect(folder.problems()).toEqual(['DIR has both contract.yaml and contract.yml; keep one']);
  renameSync(folder.path('contract.yaml'), folder.path('contract.yml'));
  expect(folder.problems()).toEqual([]);
  rmSync(folder.path('contract.yml'));
  expect(folder.problems()).toEqual([
    'there is no contract.yaml in DIR; `edit-parity init` writes a spec folder',
  ]);
});
