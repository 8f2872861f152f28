import { join } from 'node:path';
import { join as shellJoin } from 'shlex';
import { expect, test } from 'vitest';
import { packagePath } from '../../../harness/package-root.ts';
import { folderWith, processesWith } from '../../scratch.ts';
import { checkPairs } from './options.ts';

const ADAPTER = packagePath('test/harness/check/unruly-adapter.mjs');
const BEFORE = [
  ['kitten', 'sitting'],
  ['a', ''],
];
const AROUND = [
  ['abc', 'abd'],
  ['xx!yy', 'zz'],
  ['ab', 'ba'],
];
const AFTER = [['b', 'c']];
const QUICK = { patience: { answerSeconds: 2 } };

const unruly = (fault, marker = join(folderWith(), 'marker')) =>
  shellJoin([process.execPath, ADAPTER, fault, '!', marker]);
const checked = ({ suites }) => suites.map(({ tallies }) => tallies.Command.checked);

test('a target that behaves has every case counted and no failure', async () => {
  const outcome = await checkPairs(unruly('none'), [BEFORE, AROUND, AFTER, BEFORE]);
  expect(outcome).toMatchObject({ cases: 6, failures: [], errors: [] });
  expect(checked(outcome)).toEqual([2, 3, 1, 2]);
});

test.each([
  ['oops', 'error'],
  ['{"cases":2,"branches":{}}', 'error'],
  ['{"cases":3,"branches":{"any":[0,7]}}', 'pass'],
])('a program that answers `branches` with %s ends in %s', async (answer, verdict) => {
  const outcome = await checkPairs(unruly('branches', answer), [AROUND]);
  const errors = verdict === 'pass' ? [] : [{ message: expect.stringContaining('its last 3 cases') }];
  expect(outcome).toMatchObject({ verdict, errors, failures: [] });
  expect(outcome.targets[0].notes).toEqual([expect.stringContaining('Its branches were not measured')]);
});

test.each([
  ['trap', 'crash', /^ended with (SIGILL|exit status 132)$/],
  ['exit', 'crash', /^ended with exit status 0$/],
  ['hang', 'hang', /^gave no answer in [\d.]+ s$/],
  ['missing', 'protocol', /^gave 0 answers where the protocol asks for 1$/],
  ['extra', 'protocol', /^gave 2 answers where the protocol asks for 1$/],
  ['wrong-flush', 'protocol', /^gave the wrong flush number$/],
  ['flood', 'protocol', /^wrote output without end$/],
  ['endless-line', 'protocol', /^wrote output without end$/],
  ['own-error', 'unknown-error', /^error Fuzzy.tooOdd$/],
])('%s is blamed on one case, which is shrunk, and the run goes on', async (fault, kind, answer) => {
  const marker = join(folderWith(), 'marker');
  const outcome = await checkPairs(unruly(fault, marker), [BEFORE, AROUND, AFTER], QUICK);
  expect(outcome.failures).toMatchObject([
    { kind, inputs: ['!', ''], count: 1, answers: { Command: expect.stringMatching(answer) } },
  ]);
  expect(outcome.errors).toEqual([]);
  expect(checked(outcome)).toEqual([2, 3, 1]);
  expect(processesWith(marker)).toEqual([]);
});

test('runaway memory is stopped and blamed on its case', async () => {
  const outcome = await checkPairs(unruly('hog'), [[['!', '']], AFTER], { patience: { answerSeconds: 200 } });
  expect(outcome.failures).toMatchObject([{ kind: 'memory', inputs: ['!', ''] }]);
  expect(checked(outcome)).toEqual([1, 1]);
});

test("a crash's entry has the target's last words", async () => {
  const { failures } = await checkPairs(unruly('trap'), [AROUND]);
  expect(failures[0].details[0]).toMatch(/^Its last words:\nFatal error: out of range/);
});

test('a crash that does not recur still fails', async () => {
  const outcome = await checkPairs(unruly('trap-once'), [AROUND, AFTER]);
  expect(outcome.failures).toMatchObject([{ kind: 'crash', inputs: [] }]);
  expect(outcome.failures[0].details[0]).toMatch(/, and no single case repeats that\.$/);
  expect(checked(outcome)).toEqual([3, 1]);
});

test('a stall that does not recur is no verdict, and no pass', async () => {
  const { failures, errors } = await checkPairs(unruly('hang-once'), [AROUND], QUICK);
  expect(failures).toEqual([]);
  expect(errors).toEqual([
    { message: 'Command gave no answer in 2 s once, but not when the same cases were put to it again.' },
  ]);
});

test('a stall that does not recur is still said if the target is slow to start', async () => {
  const { verdict, errors } = await checkPairs(`sleep 1.5; ${unruly('hang-once')}`, [AROUND], QUICK);
  expect([verdict, errors[0].message]).toEqual(['error', expect.stringContaining('once, but not when')]);
});

test('a target that is slow but steady passes', async () => {
  const pairs = Array.from({ length: 150 }, (_, index) => ['!', `${index}`]);
  expect(await checkPairs(unruly('slow'), [pairs], QUICK)).toMatchObject({
    cases: 150,
    failures: [],
    errors: [],
  });
});

test('a target that is slow for too long cannot be checked', async () => {
  const lists = Array.from({ length: 100 }, () => [['!', '']]);
  const { failures, errors } = await checkPairs(unruly('slow'), lists, { patience: { totalSeconds: 1 } });
  expect(failures).toEqual([]);
  expect(errors).toEqual([
    {
      message:
        'Command is too slow to check: it had not finished after 1 s. Choose fewer cases with --suite.',
    },
  ]);
});

test('a stall on a large case is too slow to check, not a hang', async () => {
  const patience = { answerSeconds: 2, extraSeconds: 0 };
  const outcome = await checkPairs(unruly('hang'), [[['!'.repeat(200), 'b']], AFTER], { patience });
  expect(outcome.failures).toEqual([]);
  expect(outcome.errors).toEqual([
    { message: 'Command is too slow to check: it gave no answer in 2 s for distance \\200{!} b' },
  ]);
  expect(checked(outcome)).toEqual([0, 1]);
});

test('restarts are capped, and the result says that cases were not run', async () => {
  const pairs = Array.from({ length: 10 }, (_, index) => ['!', `${index}`]);
  const outcome = await checkPairs(unruly('exit'), [BEFORE, pairs, AFTER], { patience: { crashes: 3 } });
  expect(outcome.failures).toMatchObject([{ kind: 'crash', count: 3 }]);
  expect(outcome.errors).toEqual([
    { message: 'Command had to be restarted too often, so its remaining cases were not run.' },
  ]);
  expect(outcome.cases).toBe(5);
});

test.each([
  [
    'late-answer',
    'protocol',
    'It gave more answers than there were requests, and no single case repeats that.',
  ],
  [
    'late-exit',
    'crash',
    'It ended with exit status 3 after its last answer, and no single case repeats that.',
  ],
])('%s after the last case fails', async (fault, kind, detail) => {
  expect((await checkPairs(unruly(fault), [BEFORE])).failures).toMatchObject([{ kind, details: [detail] }]);
});

test('a program that exits before its greeting stopped before the first case', async () => {
  const outcome = await checkPairs('echo no licence >&2; exit 0', [BEFORE]);
  expect(outcome).toMatchObject({ cases: 0, errors: [], failures: [{ kind: 'startup' }] });
  expect(outcome.failures[0].details[1]).toBe('Its last words:\nno licence');
});

test.each([
  ['no-such-program', /^Command could not be run\. .*no-such-program/],
  ['echo hello; cat', /^Command does not speak the protocol: expected a first line like .*, got "hello"\.$/],
  ["printf 'edit-parity\\t2\\tdistance\\n'; cat", /^Command does not speak the protocol/],
  [
    "printf 'edit-parity\\t1\\tgraphemes\\n'; cat",
    /^Command does not name `distance` among its operations\.$/,
  ],
  ['cat', /^Command never got ready for the first case: it gave no answer in 3 s\./],
])('`%s` cannot be checked', async (command, message) => {
  const outcome = await checkPairs(command, [BEFORE], { patience: { startSeconds: 3 } });
  expect(outcome).toMatchObject({ failures: [], errors: [{ message: expect.stringMatching(message) }] });
});

test('a law that the reference itself breaks stops the run', async () => {
  const law = { name: 'untrue', arity: 1, holds: ([d]) => d === 0 };
  expect((await checkPairs(unruly('none'), [BEFORE], { law })).errors[0].message).toBe(
    'The reference breaks the pairs law at distance kitten sitting, so it can judge nothing.',
  );
});
