import { execa } from 'execa';
import { expect, test } from 'vitest';
import { distance } from '../../../../harness/operations/distance.ts';
import { swiftBundle, swiftSources } from '../../../../harness/spec/generators/swift.ts';
import { loadSpec } from '../../../../harness/spec/load.ts';
import type { Fixture } from '../../../../harness/spec/spec.ts';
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
  for (const form of [...forms, Object.values(swiftSources(spec.contract)).join('\n')]) {
    expect(form).toContain('// edit-parity: shipped library');
    expect(form).toContain('// SPDX-License-Identifier: Unicode-3.0');
  }
});
