import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readRows } from '../../../harness/data/rows.ts';
import { folderWith } from '../../scratch.ts';

function read(reference, content) {
  const folder = folderWith({ [/^.*\.\w+/.exec(reference)[0]]: content });
  try {
    const { texts, lines } = readRows(join(folder, reference));
    return texts.map((text, index) => `${lines[index]}:${text}`);
  } catch (error) {
    return `${error.name} ${error.message.replaceAll(`${folder}/`, '')}`;
  }
}

test.each([
  [
    'a.log',
    '\uFEFF"a, b" \r\n\ne\u0301\u2028x\r \n\uFEFF',
    ['1:"a, b" ', '3:e\u0301\u2028x', '4: ', '5:\uFEFF'],
  ],
  [
    'a.csv#name',
    'id,name\n1,"a, ""b"""\n2,"two\r\nlines"\n3,\n4,27" screen',
    ['2:a, "b"', '3:two\r\nlines', '6:27" screen'],
  ],
  [
    'a.CSV#name',
    '\uFEFFsep=;\r\nName;;\r\n;;\r\nId; NAME ;Price\r\n1;a, b;1,5\r\n;;\r\n\r\n2;c;2;;\r\nEnd',
    ['5:a, b', '8:c'],
  ],
  ['a.csv#b', 'a, b\n1, "x, y"\n2, z ', ['2:x, y', '3:z ']],
  ['a.tsv#b', 'a\tb\n1, 2\t3; 4\n', ['2:3; 4']],
  ['c#/a.txt#item #', 'id|Item #\r1|x\r', ['2:x']],
  ['a.csv#name', 'Name,name\nA,a\n', ['2:a']],
  ['a.csv#name', 'Stock\n\nname\nMilk, whole\n"a;b"\nname', ['4:Milk, whole', '5:a;b', '6:name']],
  ['a.csv', 'tea\nMilk, whole\n"a, b"', ['1:tea', '2:Milk, whole', '3:a, b']],
  ['a.json', '\uFEFF[\r\n"a,[\\"", "",\n\nnull, 1984, "\\ud800"]', ['2:a,["', '4:1984', '4:\uD800']],
  ['a.json#name', '[{"tags": [1,\n2], "Name": "a"},\n{},\n{\n"Name": "b"}]', ['1:a', '4:b']],
])('%s is read from %j', (reference, content, rows) => {
  expect(read(reference, content)).toEqual(rows);
});

const SAVE = 'Save it as UTF-8, which a spreadsheet calls "CSV UTF-8".';

test.each([
  ['a.txt', Buffer.from('a\ncafé', 'latin1'), `a.txt:2: This line is not UTF-8. ${SAVE}`],
  ['a.txt', Buffer.from('\uFEFFtea', 'utf16le'), `a.txt: It is UTF-16, not UTF-8. ${SAVE}`],
  ['a.txt', Buffer.from('tea', 'utf16le'), `a.txt: It is UTF-16, not UTF-8. ${SAVE}`],
  ['a.xlsx#name', 'PK\x03\x04\0', `a.xlsx: It is a workbook or an archive, not text. ${SAVE}`],
  ['a.txt', '\n\n', 'a.txt: It has no text.'],
  ['a.csv#b', 'a,b\n1,\n', 'a.csv: It has no text under "b".'],
  [
    'a.csv#c',
    'Title\na;b\n1;2',
    'a.csv:2: It has no column "c". It has "a", "b". Name one, as in \'a.csv#a\'.',
  ],
  [
    'a.csv',
    'a,b\n1,2',
    'a.csv:1: It has several columns. It has "a", "b". Name one, as in \'a.csv#a\'. For a list of whole lines, call the file .txt.',
  ],
  ['a.csv#a', 'a,a\n1,2', 'a.csv:1: Columns 1 and 2 are both called "a". Rename one.'],
  [
    'a.csv#b',
    'a,b\n1,Milk, whole',
    'a.csv:2: This row has 3 cells, and the header 2. Put quotes around a cell that holds ",".',
  ],
  ['a.csv#b', 'a,b\n1,2\n3,"4\n5,6', 'a.csv:3: A quote opens a cell in this row, and none closes it.'],
  ['a.json', '[{"a": "x"}]', 'a.json: It is a list of records. It has "a". Name one, as in \'a.json#a\'.'],
  [
    'a.json#b',
    '[{"a": "x"}]',
    'a.json: Its records have no key "b". It has "a". Name one, as in \'a.json#a\'.',
  ],
  ['a.json#ab', '[{"a b": "x", "a_b": "y"}]', 'a.json: Its records have several keys like "ab".'],
  ['a.jsonl', '{"a": "x"}', 'a.jsonl: JSON Lines is not read.'],
  [
    'a.csv#c',
    '$(a b),b\n1,2',
    `a.csv:1: It has no column "c". It has "$(a b)", "b". Name one, as in 'a.csv#$(a b)'.`,
  ],
  ['a.json#b', '["x"]', 'a.json: It holds no records, so leave out #b.'],
  ['a.json', '["x",\n1.10]', 'a.json:2: Expected text, but got 1.1.'],
  ['a.json', '{"a": []}', 'a.json: It must hold one list, of strings or of records, with nothing around it.'],
  ['a.json', '["a"\n"b"]', 'a.json:2: It is not JSON: '],
])('%s is refused for %j', (reference, content, message) => {
  expect(read(reference, content)).toContain(`CannotCheck ${message}`);
});

test('a file that is missing, a folder or too large is named', () => {
  const folder = folderWith({ 'large.txt': '' });
  truncateSync(join(folder, 'large.txt'), 2 ** 28 + 1);
  expect(() => readRows('no.csv#name')).toThrow('no.csv: There is no such file.');
  expect(() => readRows(folder)).toThrow(`${folder}: It is a folder.`);
  expect(() => readRows(join(folder, 'large.txt'))).toThrow('It is over 256 MB, which is the limit.');
});

test.each([
  ['a.txt', 'a\n'.repeat(2_000_001)],
  ['a.csv#a', 'a\n'.repeat(2_000_002)],
  ['a.json', JSON.stringify(Array(2_000_001).fill('a'))],
])('%s is refused with one row too many', (reference, content) => {
  expect(read(reference, content)).toContain('It has over 2,000,000 rows, which is the limit.');
});

test('any cells that a spreadsheet quotes come back as they were', () => {
  const file = join(folderWith(), 'a.csv');
  const cell = fc.string({ unit: fc.constantFrom(...'a ,;\t|"\r\n\uFEFF😀'), minLength: 1 });
  const quoted = (text, delimiter) =>
    /["\r\n]/.test(text) || text.includes(delimiter) ? `"${text.replaceAll('"', '""')}"` : text;
  fc.assert(
    fc.property(fc.array(cell, { minLength: 1 }), fc.constantFrom(...',;\t'), (texts, delimiter) => {
      const rows = ['name', ...texts].map((text) => `id${delimiter}${quoted(text, delimiter)}`);
      writeFileSync(file, rows.join('\r\n'));
      expect(readRows(`${file}#name`).texts).toEqual(texts);
    }),
    { seed: 1, numRuns: 200 },
  );
});
