import XmlBuilder from 'fast-xml-builder';
import type { Failure, Result } from '../result/result.ts';
import { visible } from '../text/visible.ts';
import { comparisonBlock } from './terminal/comparison.ts';
import { driftBody } from './terminal/drift.ts';
import { failureBlock } from './terminal/failure.ts';
import { paragraphs } from './terminal/layout.ts';
import { type ComparisonView, describeComparisons } from './wording/comparison.ts';
import { describeDrift } from './wording/drift.ts';
import { failureHeadline } from './wording/failure.ts';
import { problemLines } from './wording/problem.ts';
import { describeRecord } from './wording/record.ts';
import { describeTally, targetNames } from './wording/tallies.ts';
import { describeVerdict } from './wording/verdict.ts';

interface Test {
  name: string;
  outcome?: { element: 'failure' | 'error' | 'skipped'; message: string; lines: string[] };
}

/** Each target is a test suite, and each of our suites a test in it, so that names last from run to run. */
export function junitReport(result: Result): string {
  const groups = [
    ...targetNames(result).map((target) => ({ name: visible(target), tests: targetTests(target, result) })),
    { name: 'edit-parity', tests: [completion(result)] },
  ];
  const property = [
    { $name: 'Verdict', $value: describeVerdict(result) },
    ...describeRecord(result).flatMap(([$name, facts]) => facts.map(($value) => ({ $name, $value }))),
  ];
  const testsuite = groups.map(({ name, tests }) => ({
    $name: name,
    ...totals(tests),
    properties: { property },
    testcase: tests.map((test) => testElement(test, name)),
  }));
  const all = groups.flatMap(({ tests }) => tests);
  return new XmlBuilder(XML_OPTIONS).build({
    '?xml': { $version: '1.0', $encoding: 'UTF-8' },
    testsuites: { $name: 'edit-parity', ...totals(all), $time: result.seconds.toFixed(3), testsuite },
  });
}

const XML_OPTIONS = {
  ignoreAttributes: false,
  attributeNamePrefix: '$',
  format: true,
  suppressEmptyNode: true,
  suppressBooleanAttributes: false,
};

function targetTests(target: string, result: Result): Test[] {
  const failures = result.failures.filter((failure) => failure.target === target);
  const suites = result.suites.filter(({ tallies }) => tallies[target]?.checked > 0);
  const foundBy = (name: string) => failures.filter(({ suite }) => `${suite}/`.startsWith(`${name}/`));
  const outside = failures.filter((failure) => !suites.some(({ name }) => foundBy(name).includes(failure)));
  const comparisons = describeComparisons(result);
  const drift = describeDrift(result).filter((view) => view.target === target);
  return [
    ...suites.map(({ name, tallies }): Test => {
      const { text } = describeTally(tallies[target], target, result);
      if (foundBy(name).length > 0)
        return failed(
          name,
          text,
          foundBy(name),
          comparisons.find(({ suite }) => suite === name),
        );
      // One bug is one failure, under the suite that found it first.
      const lines = ['Its failures are shown under the suites that found them first.'];
      return tallies[target].failed > 0
        ? { name, outcome: { element: 'skipped', message: text, lines } }
        : { name };
    }),
    ...outside.map((failure) => failed(failure.title, failureHeadline(failure), [failure])),
    ...drift.map((view): Test => {
      const element = view.isWaived ? 'skipped' : 'failure';
      return { name: 'drift', outcome: { element, message: view.headline, lines: driftBody(view) } };
    }),
  ];
}

function failed(name: string, message: string, failures: Failure[], comparison?: ComparisonView): Test {
  const lines = paragraphs(
    comparison ? comparisonBlock(comparison) : [],
    ...failures.map((failure) => failureBlock(failure)),
  );
  return { name, outcome: { element: 'failure', message, lines } };
}

function completion({ errors }: Result): Test {
  const name = 'everything could be checked';
  const lines = errors.flatMap(problemLines);
  return errors.length > 0 ? { name, outcome: { element: 'error', message: lines[0], lines } } : { name };
}

function testElement({ name, outcome }: Test, group: string) {
  return {
    $classname: group,
    $name: visible(name),
    ...(outcome && { [outcome.element]: { $message: outcome.message, '#text': outcome.lines.join('\n') } }),
  };
}

function totals(tests: Test[]) {
  const count = (element: string) => tests.filter(({ outcome }) => outcome?.element === element).length;
  return {
    $tests: tests.length,
    $failures: count('failure'),
    $errors: count('error'),
    $skipped: count('skipped'),
  };
}
