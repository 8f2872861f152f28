import { SaxesParser } from 'saxes';
import { expect, test } from 'vitest';
import { junitReport } from '../../../harness/reports/junit.ts';
import type { Result } from '../../../harness/result/result.ts';
import { AWKWARD, drift, failing, failure, result, resultFullOf } from './results.ts';

/** Throws on anything that is not well-formed XML 1.0. */
function parse(outcome: Result) {
  const elements: { name: string; attributes: Record<string, string>; text: string }[] = [];
  const parser = new SaxesParser();
  parser.on('opentag', ({ name, attributes }) => elements.push({ name, attributes, text: '' }));
  parser.on('text', (text) => {
    if (text.trim()) elements[elements.length - 1].text += text;
  });
  parser.write(junitReport(outcome)).close();
  return {
    elements,
    totals: elements[0].attributes,
    named: (tag: string) => elements.filter(({ name }) => name === tag),
  };
}

test('a pass has a test for each suite and no failure', () => {
  const { totals, named } = parse(result());
  expect(totals).toMatchObject({ tests: '2', failures: '0', errors: '0' });
  expect(named('testcase')[0].attributes).toEqual({ classname: 'Swift', name: 'properties' });
});

test('a failure is told in full under the suite that found it', () => {
  const { totals, named } = parse(failing(failure({ suite: 'properties/equivalence' })));
  expect(totals).toMatchObject({ tests: '2', failures: '1' });
  expect(named('failure')[0].attributes.message).toBe('204 failed of 1,200');
  expect(named('failure')[0].text).toContain('contract 0, Swift 2');
});

test('one bug that several suites find is one failure', () => {
  const outcome = failing(failure());
  const suites = [...outcome.suites, { ...outcome.suites[0], name: 'laws' }];
  expect(parse({ ...outcome, suites }).totals).toMatchObject({ failures: '1', skipped: '1' });
});

test('a failure outside every suite, and one of a target with no tallies, still fail', () => {
  const failures = [failure({ suite: '', title: 'stopped' }), failure({ target: 'reference' })];
  expect(parse(result({ verdict: 'fail', failures })).totals.failures).toBe('2');
});

test('drift fails unless it is waived', () => {
  expect(parse(result({ drift: [drift()] })).totals).toMatchObject({ failures: '1', skipped: '0' });
  const waived = result({ drift: [drift({ isWaived: true })], waivers: ['--allow-drift'] });
  expect(parse(waived).totals).toMatchObject({ failures: '0', skipped: '1' });
});

test('a run that could not be made is an error', () => {
  const errors = [{ message: 'no such type', location: { file: 'A.swift', line: 3 } }];
  const { totals, named } = parse(result({ verdict: 'error', targets: [], suites: [], errors }));
  expect(totals).toMatchObject({ tests: '1', errors: '1' });
  expect(named('error')[0].attributes.message).toBe('A.swift:3: no such type');
});

test('markup and characters that XML cannot hold stay text', () => {
  const { elements, named } = parse(resultFullOf(AWKWARD));
  const ours = ['testsuites', 'testsuite', 'properties', 'property', 'testcase', 'failure', 'error'];
  expect(new Set(elements.map(({ name }) => name))).toEqual(new Set(ours));
  const [firstLine] = AWKWARD.split('\n');
  expect(named('failure')[0].text).toContain(firstLine);
  expect(named('testsuite')[0].attributes.name).toContain(firstLine);
});
