import type { Drift, Failure, Result, ShownCase } from '../../../harness/result/result.ts';

export function result(fields: Partial<Result> = {}): Result {
  return {
    version: 1,
    verdict: 'pass',
    cases: 1200,
    seconds: 2.34,
    run: {
      seed: 1,
      runs: 1000,
      node: '20.20.2',
      os: 'Linux 6.1',
      commit: 'abc1234',
      contract: { version: 1, unicode: '17.0.0', metric: 'levenshtein', unit: 'grapheme', directory: 'spec' },
    },
    targets: [{ name: 'Swift', files: ['Sources/Fuzzy.swift'], runtime: 'Swift 6.0.3 on Debian 12' }],
    suites: [{ name: 'properties', tallies: { Swift: { checked: 1200, failed: 0, drifted: 0 } } }],
    failures: [],
    drift: [],
    errors: [],
    comparisons: [],
    differences: [],
    unreached: [],
    skipped: [],
    waivers: [],
    ...fields,
  };
}

export function failing(...failures: Failure[]): Result {
  const suites = [{ name: 'properties', tallies: { Swift: { checked: 1200, failed: 204, drifted: 0 } } }];
  return result({ verdict: 'fail', failures, suites });
}

export function pair(a: string[], b: string[]): ShownCase {
  return {
    operation: 'distance',
    inputs: [a.join(''), b.join('')],
    labels: ['a', 'b'],
    characters: [a, b],
    options: [],
    expected: '0',
    answers: { Swift: '2' },
  };
}

export function failure(fields: Partial<Failure> = {}): Failure {
  return {
    ...pair(['\u00E9'], ['e\u0301']),
    kind: 'wrong-answer',
    title: 'wrong distance',
    target: 'Swift',
    suite: 'properties',
    count: 204,
    rule: 'canonical-equivalence',
    cause: 'The answer is what counting Unicode scalars gives.',
    details: [],
    location: { file: 'spec/fixtures/text.yaml', line: 12 },
    fixture: 'composed accent',
    again: "edit-parity explain '\\u{E9}' 'e\\u{301}'",
    ...fields,
  };
}

export function drift(fields: Partial<Drift> = {}): Drift {
  const example = { ...pair(['\u1780\u17D2\u1780'], []), expected: '1' };
  return { ...example, target: 'Swift', script: 'Khmer', count: 30, isWaived: false, ...fields };
}

/** Markup of every kind that a report is written in, and every kind of character that one cannot hold. */
export const AWKWARD = [
  '</pre></bdi><script>document.title="ran"</script><img src=x> &amp; "\' ]]> <!--',
  '::error::line ##[group]x %0A',
  '  ::stop-commands::x\r::warning::x',
  '``````',
  '# heading | cell [link](x) \u001B[2J\u0000\u0085\u2028\u202E\uD800\uFFFE\uFFFF',
].join('\n');

/** A result with `text` wherever a user or a target has a say. */
export function resultFullOf(text: string): Result {
  const shown = {
    ...pair([...text], [text]),
    operation: text,
    labels: [text, text],
    options: [text],
    expected: text,
    answers: { [text]: text },
    edits: [{ kind: 'substitute' as const, a: text, b: text }],
    target: text,
    again: text,
  };
  const location = { file: text, line: 1 };
  const facts = {
    title: text,
    suite: text,
    rule: text,
    cause: text,
    cure: text,
    details: [text],
    fixture: text,
    location,
  };
  const contract = {
    version: 1,
    unicode: '17.0.0',
    metric: 'levenshtein',
    unit: 'grapheme',
    directory: text,
  };
  return result({
    verdict: 'fail',
    run: { seed: 1, runs: 1, node: text, os: text, commit: text, contract },
    targets: [
      { name: text, files: [text], runtime: text, calls: [{ expression: text, location }], notes: [text] },
    ],
    suites: [{ name: text, tallies: { [text]: { checked: 2, failed: 1, drifted: 1 } } }],
    failures: [failure({ ...shown, ...facts }), failure({ ...shown, ...facts, edits: undefined })],
    drift: Array.from({ length: 10 }, () => drift({ ...shown, script: text })),
    errors: [{ message: text, location }],
    skipped: [text],
    waivers: [text],
    saved: text,
  });
}

/** Controls but for LF, bidi marks, separators, lone surrogates and noncharacters. */
export const UNSAFE = /(?!\n)[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}\p{Surrogate}\p{Noncharacter_Code_Point}]/u;
