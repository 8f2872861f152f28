import { runInNewContext } from 'node:vm';
import { gzipSync } from 'node:zlib';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { cldrWords } from '../../../bench/corpora/sources.ts';
import { bundle } from '../../../bench/typescript/bundle.ts';
import { distance } from '../../../harness/operations/distance.ts';
import { graphemes } from '../../../harness/operations/graphemes.ts';
import type { Case } from '../../../harness/operations/operation.ts';
import { preprocess } from '../../../harness/operations/preprocess.ts';
import { suggest } from '../../../harness/operations/suggest.ts';
import { packagePath } from '../../../harness/package-root.ts';
import { answerLine } from '../../../harness/protocol/codec.ts';
import * as library from '../../../ts-ref/library/index.ts';
import { openPage } from '../../browser.ts';
import { libraryAnswer } from '../support/answers.ts';
import { contract, ROOMY, sample } from '../support/reference.ts';
import { trickyText } from '../support/texts.ts';

const INDEX = packagePath('ts-ref', 'library', 'index.ts');

/** Split, composed or folded otherwise before Unicode 16 or 17. */
const RECENT = [
  '\u2701\u200D\u2701',
  '\u{113C2}\u{113C2}',
  '\u{113C5}',
  '\u{10D50}',
  '\uA7CE',
  'a\u0897\u0323',
];

const texts = [
  ...RECENT,
  ...['I', 'İ', 'ı', 'i', 'DİYARBAKIR'],
  ...['km', 'my', 'hi', 'tr'].flatMap((language) => cldrWords(language).slice(0, 1000)),
  ...sample(trickyText, 1000),
];
const cases = texts.flatMap((text, index) => {
  const others = texts.slice(index + 1, index + 5).map((other) => ({ text: other }));
  return [
    { operation: distance, input: { a: text, b: others[0]?.text ?? '' } },
    { operation: graphemes, input: { text } },
    { operation: preprocess, input: { text } },
    { operation: suggest, input: { query: text, candidates: others } },
  ] as Case[];
});
const expected = cases.map(({ operation, input }) =>
  answerLine(operation, operation.expected(input, contract)),
);

test('a Node with older Unicode data gives the same answers', async ({ skip }) => {
  const { unicode, answers } = await answerIn(process.env.OLD_NODE || skip('OLD_NODE is not set'));
  expect(Number(unicode)).toBeLessThan(Number.parseFloat(contract.unicode.data.version));
  expect(answers).toEqual(expected);
});

test('a Turkish locale gives the same answers', async () => {
  const { locale, answers } = await answerIn(process.execPath, { LC_ALL: 'tr_TR.UTF-8' });
  expect(locale).toBe('tr-TR');
  expect(answers).toEqual(expected);
});

test("the bundle gives the same answers with nothing of Node's, and none of the runtime's Unicode", async () => {
  const strip = `delete globalThis.Intl;
    const { toLowerCase } = String.prototype;
    for (const name of Object.getOwnPropertyNames(String.prototype)) {
      if (/Case$|locale|normalize|WellFormed/.test(name)) delete String.prototype[name];
    }
    // ASCII alone is lowered alike everywhere.
    String.prototype.toLowerCase = function () {
      if (/[^\\0-\\x7f]/.test(this)) throw new Error('beyond ASCII');
      return toLowerCase.call(this);
    };`;
  const bare = runInNewContext(`${strip} ${await bundle(INDEX, Object.keys(library))}; globalThis.library`);
  expect(cases.map((one) => libraryAnswer(one, bare))).toEqual(expected);
});

test('distance alone bundles to under 20 kB gzipped, without preprocessing or search', async () => {
  const code = await bundle(INDEX, ['distance']);
  expect(gzipSync(code).length).toBeLessThan(20_000);
  expect(code).not.toMatch(/foldCase|maxDistance/);
});

test('in Chromium, a timer of the page can cancel a long search', async (context) => {
  const page = await openPage(context);
  await page.addScriptTag({ content: await bundle(INDEX, ['SearchIndex']), type: 'module' });
  await page.waitForFunction('globalThis.library');
  const status = await page.evaluate(`{
    const text = (turn) => Array.from({ length: 2000 }, (_, index) => 'abcdefg'[(index * index + turn * index) % 1009 % 7]).join('');
    const index = new library.SearchIndex(Array(2000).fill(text(1)), { limits: ${JSON.stringify(ROOMY)} });
    const options = { maxDistance: Infinity, budget: { candidates: Infinity, cells: Infinity } };
    index.suggestAsync(text(2), { ...options, signal: AbortSignal.timeout(20) }).then(({ status }) => status);
  }`);
  expect(status).toBe('cancelled');
});

async function answerIn(node: string, env = {}) {
  const input = JSON.stringify(cases.map(({ operation, input }) => ({ name: operation.name, input })));
  const program = packagePath('test', 'ts-ref', 'support', 'answer-cases.ts');
  return JSON.parse((await execa(node, ['--import', 'tsx', program], { input, env })).stdout);
}
