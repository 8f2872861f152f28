import { execa } from 'execa';
import { expect, test } from 'vitest';
import { distance } from '../../../../harness/operations/distance.ts';
import type { Case } from '../../../../harness/operations/operation.ts';
import { preprocess } from '../../../../harness/operations/preprocess.ts';
import { suggest } from '../../../../harness/operations/suggest.ts';
import { answerLine, requestLine } from '../../../../harness/protocol/codec.ts';
import { swiftBundle, swiftSources } from '../../../../harness/spec/generators/swift.ts';
import { loadSpec } from '../../../../harness/spec/load.ts';
import type { Fixture } from '../../../../harness/spec/spec.ts';
import type { Contract } from '../../../../ts-ref/reference/contract.ts';
import { folderWith } from '../../../scratch.ts';

const spec = loadSpec();

function runScript(fixtures: Fixture[], ...flags: string[]) {
  const cwd = folderWith({ 'edit-distance.swift': swiftBundle({ ...spec, fixtures }, { tests: true }) });
  return execa({ cwd, reject: false })`swift ${flags} edit-distance.swift`;
}

test('the one file passes every fixture, without a warning in Swift 6 mode', async () => {
  const { length } = spec.fixtures;
  expect(await runScript(spec.fixtures, '-swift-version', '6')).toMatchObject({
    exitCode: 0,
    stdout: `${length} of ${length} fixtures passed`,
    stderr: '',
  });
});

test('optimised, the one file names the failing fixture, and only that one', async () => {
  const fixture = (name: string, a: string, expected: string) => ({
    name,
    operation: distance,
    input: { a, b: '' },
    expected: Number(expected),
  });
  const fixtures = [
    ...spec.fixtures,
    fixture('looks like a repeat', '|3|a|', '5'),
    fixture('looks like Swift', '\\(x)"""', '7'),
    fixture('"wrong" \\(on) purpose', 'ab', '3'),
  ];
  const { length } = fixtures;
  expect(await runScript(fixtures, '-O')).toMatchObject({
    exitCode: 1,
    stdout: `FAIL "wrong" \\(on) purpose: expected 3, got 2\n${length - 1} of ${length} fixtures passed`,
  });
});

test('every form says that it is the shipped library, and carries the notice for its tables', () => {
  const forms = [true, false].map((tests) => swiftBundle(spec, { tests }));
  for (const form of [...forms, Object.values(swiftSources(spec)).join('\n')]) {
    expect(form).toContain('// edit-parity: shipped library');
    expect(form).toContain('// SPDX-License-Identifier: Unicode-3.0');
  }
});

test('the sources follow an edited contract', async () => {
  const contract: Contract = {
    ...spec.contract,
    limits: { bytes: 9, characters: 5, cells: 2 ** 40 },
    preprocessing: {
      version: 7,
      accents: [
        { scripts: ['Hiragana'], bases: [[0x61, 0x63]], except: [[0x62, 0x62]], marks: [[0x301, 0x3099]] },
      ],
    },
    search: { maxDistance: 1, limit: 2, budget: { candidates: 4, cells: 100 } },
  };
  const candidates = ['xy', 'ax', 'ab', 'xb', 'ab'].map((text) => ({ text }));
  const answers: [Case, string][] = [
    [{ operation: distance, input: { a: 'abcde', b: 'abcd' } }, '1'],
    [{ operation: distance, input: { a: 'abcdef', b: '' } }, 'error inputLimit'],
    [{ operation: distance, input: { a: '构建构建', b: '' } }, 'error inputLimit'],
    [{ operation: preprocess, input: { text: '\u304C\u00E9' } }, 'v7 [304B E9]'],
    [{ operation: preprocess, input: { text: 'a\u0301b\u0301c\u0301' } }, 'v7 [61 62 301 63]'],
    [
      { operation: suggest, input: { query: 'ab', candidates } },
      'v7 partial 2:0:[61 62] 1:1:[61 78] budget=4',
    ],
  ];
  const expected = answers.map(([, answer]) => answer);
  expect(
    answers.map(([{ operation, input }]) => answerLine(operation, operation.expected(input, contract))),
  ).toEqual(expected);

  const sources = swiftSources(contract);
  const cwd = folderWith(sources);
  await execa({ cwd })`swiftc -wmo -warnings-as-errors ${Object.keys(sources)} -o driver`;
  const input = [...answers.map(([request]) => requestLine(request)), 'flush\t1\n'].join('\n');
  const { stdout } = await execa({ cwd, input, lines: true })`sh -c ${'./driver --serve 3<&0 4>&1'}`;
  expect(stdout.slice(1, -1)).toEqual(expected);
});
