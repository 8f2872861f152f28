import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import type { Case } from '../../harness/operations/operation.ts';
import { found, suggest } from '../../harness/operations/suggest.ts';
import { requestLine } from '../../harness/protocol/codec.ts';
import { loadSpec } from '../../harness/spec/load.ts';
import { shippedSwift } from '../../harness/targets/shipped/swift.ts';
import { SearchIndex } from '../../ts-ref/library/index.ts';
import { libraryAnswer } from './support/answers.ts';
import { type Answered, cldrCases, misspellingSearches } from './support/real-text.ts';
import { contract, ROOMY } from './support/reference.ts';

test('both libraries agree with Intl.Segmenter, normalize and a full matrix on the words of every CLDR language', async ({
  skip,
}) => {
  const { unicode } = process.versions;
  skip(!contract.unicode.data.version.startsWith(`${unicode}.`), `this Node has Unicode ${unicode}`);
  const languages = [...cldrCases()].filter((cases) => cases.length > 0);
  expect(languages.length).toBeGreaterThan(100);
  const cases = languages.flat();
  expect(
    disagreements(
      cases,
      cases.map((one) => libraryAnswer(one)),
    ),
  ).toEqual([]);
  expect(disagreements(cases, await swiftAnswers(cases))).toEqual([]);
});

test('TypeScript suggests what a scan of the whole dictionary finds, for real misspellings', () => {
  const { words, options, cases } = misspellingSearches(60);
  const index = new SearchIndex(words, { limits: ROOMY });
  const answers = cases.map(({ input }) => {
    const result = index.suggest(input.query, options);
    return suggest.write(found(result, result.preprocessingVersion));
  });
  expect(answers).toEqual(cases.map(({ expected }) => expected));
});

test('so does Swift', async () => {
  const { cases } = misspellingSearches(12);
  expect(await swiftAnswers(cases)).toEqual(cases.map(({ expected }) => expected));
});

function disagreements(cases: Answered[], answers: string[]) {
  return cases
    .flatMap(({ input, expected }, index) =>
      answers[index] === expected ? [] : { input, expected, actual: answers[index] },
    )
    .slice(0, 10);
}

async function swiftAnswers(cases: Case[]): Promise<string[]> {
  const { requests, answers } = (await shippedSwift(loadSpec())).start();
  requests.end(`${cases.map(requestLine).join('\n')}\nflush\t1\n`);
  const [_greeting, ...lines] = (await text(answers)).split('\n');
  return lines.slice(0, cases.length);
}
