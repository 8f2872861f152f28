import { describe, expect, test } from 'vitest';
import { explanationView } from '../../../harness/reports/terminal/explanation.ts';
import { failureBlock } from '../../../harness/reports/terminal/failure.ts';
import { terminalReport } from '../../../harness/reports/terminal/index.ts';
import type { Result } from '../../../harness/result/result.ts';
import { AWKWARD, drift, failing, failure, pair, result, resultFullOf, UNSAFE } from './results.ts';

const report = (outcome: Result) => terminalReport(outcome).join('\n');
const prose = (outcome: Result) => report(outcome).replace(/\s+/g, ' ');

test('one bug is one screen, with the record and then the verdict', () => {
  expect(report(failing(failure()))).toBe(`FAIL  properties   Swift: wrong distance, 204 cases like it

  a  \u00E9   U+00E9
  b  e\u0301   U+0065 U+0301

  contract 0, Swift 2
  The answer is what counting Unicode scalars gives.

  Rule:     canonical-equivalence
  Fixture:  composed accent
  Where:    spec/fixtures/text.yaml:12
  Again:    edit-parity explain '\\u{E9}' 'e\\u{301}'

  Suite        Swift
  properties   204 failed of 1,200

  Swift     Swift 6.0.3 on Debian 12
  Contract  version 1, levenshtein by grapheme, Unicode 17.0.0, in spec
  Run       seed 1, 1,000 runs, 2.3 s, Node 20.20.2 on Linux 6.1
  Commit    abc1234

FAIL  Does not conform: 1 failure in Swift. Ran 1,200 cases on Sources/Fuzzy.swift.`);
});

test('the verdict names the files and every waiver', () => {
  expect(terminalReport(result({ waivers: ['--allow-drift', '--no-limits'] })).at(-1)).toBe(
    'PASS  Conforms. Ran 1,200 cases on Sources/Fuzzy.swift. Waivers: --allow-drift, --no-limits.',
  );
});

test('a pass names the lines that no case reached, or says that there are none', () => {
  const targets = [{ ...result().targets[0], isMeasured: true }];
  const unreached = [{ target: 'Swift', file: 'A.swift', line: 7 }];
  expect(terminalReport(result({ targets })).at(-1)).toContain('Every branch of Swift ran.');
  expect(terminalReport(result({ targets, unreached })).at(-1)).toContain('No case reached A.swift:7.');
});

test('a failure with no case to blame shows its details and its place', () => {
  const none = { inputs: [], labels: [], characters: [], expected: '', answers: {}, count: 1 };
  const rest = { rule: undefined, cause: undefined, fixture: undefined, again: undefined };
  const startup = failure({ ...none, ...rest, title: 'stopped', details: ['Fatal error:\n\tno'] });
  expect(failureBlock(startup)).toEqual([
    'FAIL  properties   Swift: stopped',
    '',
    '  Fatal error:',
    '    no',
    '',
    '  Where:  spec/fixtures/text.yaml:12',
  ]);
});

test('long inputs that do not repeat, a long log and a long command still fit a screen', () => {
  const text = Array.from({ length: 512 }, (_, index) => String.fromCodePoint(0x4e00 + index));
  const details = [Array.from({ length: 500 }, (_, index) => `line ${index}`).join('\n')];
  const lines = failureBlock(failure({ ...pair(text, text), details, again: 'x'.repeat(9000) }));
  expect(lines.length).toBeLessThan(30);
  expect(Math.max(...lines.map(({ length }) => length))).toBeLessThanOrEqual(110);
  expect(lines.join('\n')).toContain('512 characters, 1,536 bytes');
  expect(lines.join('\n')).toContain('line 499');
});

test('failures past the tenth get a line each', () => {
  const text = report(failing(...Array.from({ length: 13 }, () => failure())));
  expect([text.match(/wrong distance/g)?.length, text.match(/Again:/g)?.length]).toEqual([13, 10]);
});

test('nothing that a user or a target wrote can move the cursor or reorder a line', () => {
  expect(report(resultFullOf(AWKWARD))).not.toMatch(UNSAFE);
});

describe('drift', () => {
  const drifting = result({ verdict: 'fail', drift: [drift()] });

  test('says that the algorithm is right, where, on what runtime, and the two ways on', () => {
    const text = prose(drifting);
    expect(text).toContain('DRIFT Swift: 30 cases in 1 script The algorithm is right');
    expect(text).toContain('Khmer 30 1 2 U+1780 U+17D2 U+1780');
    expect(text).toContain('This was measured on Swift 6.0.3 on Debian 12, not on a phone');
    expect(text).toMatch(/use the shipped library.*--allow-drift/);
    expect(text).toContain('FAIL Does not conform: drift in Swift.');
  });

  test('does not vouch for a target that also fails, nor after an unfinished run', () => {
    expect(prose({ ...drifting, failures: [failure()] })).not.toContain('algorithm is right');
    expect(prose({ ...drifting, errors: [{ message: 'too slow' }] })).not.toContain('algorithm is right');
    expect(prose({ ...drifting, failures: [failure({ target: 'Web' })] })).toContain('algorithm is right');
  });

  test('is still shown when waived', () => {
    const text = prose(result({ drift: [drift({ isWaived: true })], waivers: ['--allow-drift'] }));
    expect(text).toContain('DRIFT Swift: 30 cases in 1 script, waived by --allow-drift');
    expect(text).toContain('PASS Conforms but for drift.');
    expect(text).not.toContain('use the shipped library');
  });

  test('names forty scripts, each with an example, in under forty lines', () => {
    const many = Array.from({ length: 40 }, (_, count) => drift({ script: `Script${count}`, count }));
    const lines = terminalReport({ ...drifting, drift: many });
    expect(lines.length - terminalReport(result()).length).toBeLessThan(40);
    expect(lines.join('\n').match(/Script\d+ .*?17D2/g)).toHaveLength(40);
  });
});

test('an explanation lists the edits and what each target did', () => {
  const lines = explanationView({
    ...pair([...'cat'], [...'bats']),
    expected: '2',
    answers: { Swift: '2', TypeScript: '3' },
    edits: [
      { kind: 'substitute', a: 'c', b: 'b' },
      { kind: 'keep', a: 'a', b: 'a' },
      { kind: 'keep', a: 't', b: 't' },
      { kind: 'insert', a: '', b: 's' },
    ],
    rule: 'levenshtein',
    findings: [
      { target: 'Swift', verdict: 'agrees', details: [] },
      { target: 'TypeScript', verdict: 'fails', cause: 'A substitution costs 2.', details: [] },
    ],
  });
  expect(lines.join('\n')).toBe(`  a  cat    U+0063 | U+0061 | U+0074
  b  bats   U+0062 | U+0061 | U+0074 | U+0073

  substitute  c → b  U+0063 → U+0062
  keep        at
  insert      s      U+0073

  contract 2, Swift 2, TypeScript 3
  Rule: levenshtein

PASS  Swift agrees with the contract.
FAIL  TypeScript disagrees with the contract.
  A substitution costs 2.`);
});
