import { execa } from 'execa';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { withChoices } from '../../../../harness/contract/choices.ts';
import { loadContract } from '../../../../harness/contract/load.ts';
import { graphemes } from '../../../../harness/operations/graphemes.ts';
import { limited } from '../../../../harness/operations/limited.ts';
import { preprocess } from '../../../../harness/operations/preprocess.ts';
import { suggest } from '../../../../harness/operations/suggest.ts';
import { within } from '../../../../harness/operations/within.ts';
import { packagePath } from '../../../../harness/package-root.ts';
import { typescriptBundle } from '../../../../harness/spec/generators/typescript-bundle.ts';
import { folderWith } from '../../../scratch.ts';
import { libraryUnder } from '../../../ts-ref/support/bundled.ts';
import { expectAgreement, sample } from '../../../ts-ref/support/reference.ts';
import {
  anySteps,
  smallLimits,
  textOver,
  trickyAlphabet,
  trickyPair,
} from '../../../ts-ref/support/texts.ts';

const shipped = loadContract();
const NO_LIMITS = { bytes: Infinity, characters: Infinity, cells: Infinity };
const maybe = <T>(arbitrary: fc.Arbitrary<T>) => fc.option(arbitrary, { nil: undefined, freq: 2 });

/** Of each awkward kind: ASCII, a jamo, a mark, what joins or parts emoji, and results that join or reorder. */
const REPLACED = {
  '`': "'",
  q: 'k',
  '\u1100': '\u1101',
  '\u0323': '\u0301',
  カ: '\u0600',
  构: 'e\u0302',
  '\u200D': '',
  '\uFE0F': '',
  '\uFEFF': '',
  '\u034F': '',
};
const replacements = Object.fromEntries(
  Object.entries(REPLACED).map(([from, to]) => [
    from.charCodeAt(0),
    [...to].map((part) => part.charCodeAt(0)),
  ]),
);

describe.each([
  { unit: 'grapheme', metric: 'osa', searchMetric: 'levenshtein', charactersPerTypo: 3 },
  { unit: 'scalar', metric: 'levenshtein', searchMetric: 'osa', charactersPerTypo: 2 },
  { unit: 'utf16', metric: 'osa', searchMetric: 'osa', charactersPerTypo: undefined },
] as const)(
  'under $unit and $metric, with no limits',
  ({ unit, metric, searchMetric, charactersPerTypo }) => {
    const search = { ...shipped.search, metric: searchMetric, charactersPerTypo };
    const preprocessing = { ...shipped.preprocessing, replacements };
    const contract = withChoices({ ...shipped, search, preprocessing }, { unit, metric, limits: NO_LIMITS });
    const under = { contract, library: libraryUnder(contract) };
    const limits = maybe(smallLimits);

    test('distances agree with the reference', () => {
      const inputs = sample(fc.tuple(trickyPair, limits, fc.nat(3)), 3000).map(([pair, limits, max]) => ({
        ...pair,
        limits,
        max,
      }));
      const long = { a: `${'ab👨é'.repeat(150)}\uD83D`, b: 'ba👩e\u0301'.repeat(140), max: 2000 };
      expectAgreement(limited, inputs, under);
      expectAgreement(within, [...inputs, long], under);
      expectAgreement(
        graphemes,
        inputs.map(({ a }) => ({ text: a })),
        under,
      );
    });

    test('preprocessing agrees with the reference', () => {
      const alphabets = fc.shuffledSubarray(
        [...Object.keys(REPLACED), ...'Qa1가❤👨🏻🇯\u20E3\u0301\u{E0067}\n', 'abcdefgh'],
        { minLength: 2, maxLength: 6 },
      );
      const text = fc.oneof(alphabets, trickyAlphabet).chain((alphabet) => textOver(alphabet, 8));
      expectAgreement(preprocess, sample(fc.record({ text, steps: maybe(anySteps), limits }), 4000), under);
    });

    test('searches agree with the reference', () => {
      const text = textOver([...'abcé👨\uFEFF'], 7);
      const candidates = fc.array(fc.record({ text }), { maxLength: 20, size: 'max' });
      expectAgreement(
        suggest,
        sample(fc.record({ query: text, candidates, maxDistance: maybe(fc.nat(4)), limits }), 400),
        under,
      );
    });
  },
);

test("it compiles, with its types, under a Vite template's settings and stricter ones", async () => {
  const bundle = typescriptBundle(withChoices(shipped, { unit: 'utf16', limits: NO_LIMITS }));
  const compilerOptions = {
    target: 'ES2020',
    lib: ['ES2020', 'DOM', 'DOM.Iterable'],
    types: [],
    module: 'ESNext',
    moduleResolution: 'bundler',
    verbatimModuleSyntax: true,
    erasableSyntaxOnly: true,
    noEmit: true,
    strict: true,
    noUnusedLocals: true,
    noUnusedParameters: true,
    noFallthroughCasesInSwitch: true,
  };
  const stricter = { noUncheckedIndexedAccess: true, exactOptionalPropertyTypes: true };
  const cwd = folderWith({
    // Checking it in full also shows that no two modules declare one name.
    'checked/edit-distance.ts': bundle.replace('// @ts-nocheck\n', ''),
    'checked/tsconfig.json': JSON.stringify({ compilerOptions }),
    'app/edit-distance.ts': bundle,
    'app/main.ts': `import { distance, type Match, SearchIndex } from './edit-distance';
      export const matches: Match[] = new SearchIndex(['a']).suggest('a').matches;
      // @ts-expect-error
      distance('a', 'b', { metric: 'damerau' });`,
    'app/tsconfig.json': JSON.stringify({ compilerOptions: { ...compilerOptions, ...stricter } }),
  });
  for (const project of ['checked', 'app']) {
    const tsc = await execa(packagePath('node_modules', '.bin', 'tsc'), ['-p', project], {
      cwd,
      reject: false,
    });
    expect([tsc.stdout, tsc.exitCode]).toEqual(['', 0]);
  }
  expect(bundle).not.toMatch(/^import /m);
  expect(bundle.match(/SPDX-License-Identifier: Unicode/g)).toHaveLength(1);
});
