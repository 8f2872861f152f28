import { join } from 'node:path';
import { afterEach, describe, expect, test } from 'vitest';
import { packagePath, packageRoot } from '../../../harness/package-root.ts';
import { resolvePlan } from '../../../harness/settings/resolve.ts';
import { folderWith } from '../../scratch.ts';

afterEach(() => process.chdir(packageRoot));

const NO_FLAGS = { sources: {}, calls: {}, errors: {} };

function resolveIn(files, flags = {}, cwd = '.') {
  process.chdir(join(folderWith({ 'ios/A.swift': '', 'web/a.ts': '', ...files }), cwd));
  return resolvePlan({ ...NO_FLAGS, ...flags });
}

const settings = (text) => ({ 'spec/edit-parity.yaml': text, 'spec/contract.yaml': '' });
const FIRST = settings(`version: 1
swift: ios/A.swift
call: a.edits(to:b)
errors: { tooLong: inputLimit }
ts: web/a.ts#edits
command: ./adapter
host: me@mac
limits: false
allow-drift: true
`);
const NAMED = settings(`version: 2
targets:
  web: { ts: web/a.ts, distance: "near(a, b, max)", limits: false }
  ios: { swift: [ios/A.swift], errors: { tooLong: inputLimit }, allow-drift: true }
  admin: { ts: leven }
`);

test('settings of version 1 give a target for each language, from a subfolder too', () => {
  const all = { errors: { tooLong: 'inputLimit' }, limits: false, allowDrift: true };
  expect(resolveIn(FIRST, {}, 'ios')).toMatchObject({
    spec: '../spec',
    targets: [
      {
        name: 'Swift',
        sources: ['A.swift'],
        distance: { expression: 'a.edits(to:b)' },
        host: 'me@mac',
        ...all,
      },
      { name: 'TypeScript', sources: ['../web/a.ts#edits'], host: undefined, ...all },
      { name: 'Command', sources: ['cd .. || exit; ./adapter'], ...all },
    ],
  });
});

test("named targets have their own calls, errors and waivers, and a package's name is no path", () => {
  expect(resolveIn(NAMED, {}, 'ios').targets).toMatchObject([
    {
      name: 'web',
      sources: ['../web/a.ts'],
      distance: { operation: 'cutOff' },
      limits: false,
      allowDrift: false,
    },
    { name: 'ios', sources: ['A.swift'], errors: { tooLong: 'inputLimit' }, limits: true, allowDrift: true },
    { name: 'admin', sources: ['leven'], distance: { operation: 'distance' }, errors: {}, limits: true },
  ]);
});

describe('flags over settings', () => {
  test('other code replaces all the code, and gets only the waivers that all targets have', () => {
    const flags = { sources: { ts: ['b.ts'] } };
    expect(resolveIn(FIRST, flags).targets).toMatchObject([
      { sources: ['b.ts'], allowDrift: true, limits: false },
    ]);
    expect(resolveIn(NAMED, flags).targets).toMatchObject([{ allowDrift: false, limits: true }]);
  });

  test('the recorded name and call apply to the recorded code only', () => {
    const callFor = (path) => resolveIn(FIRST, { sources: { swift: [path] } }).targets[0].distance.expression;
    expect([callFor('./ios/A.swift'), callFor('B.swift')]).toEqual(['a.edits(to:b)', undefined]);
    expect(resolveIn(NAMED, { sources: { ts: ['web/a.ts'] } }).targets).toMatchObject([
      { name: 'web', limits: false },
    ]);
  });

  test('a file that several targets name is checked for them all, unless a call picks one', () => {
    const files = settings(`version: 2
targets:
  exact: { ts: web/a.ts, distance: "exact(a, b)", allow-drift: true }
  quick: { ts: web/a.ts, distance: "quick(a, b)" }`);
    const checked = (ts?) =>
      resolveIn(files, { sources: { ts: ['web/a.ts'] }, calls: { ts } }).targets.map(
        ({ name, distance, allowDrift }) => `${name} ${distance.expression} ${allowDrift}`,
      );
    expect(checked()).toEqual(['exact exact(a, b) true', 'quick quick(a, b) false']);
    expect(checked('quick(a, b)')).toEqual(['quick quick(a, b) false']);
    expect(checked('other(a, b)')).toEqual(['TypeScript other(a, b) false']);
  });

  test('waivers and the host can be turned off, and error names add up', () => {
    const [target] = resolveIn(FIRST, {
      limits: true,
      allowDrift: false,
      host: false,
      errors: { big: 'workLimit' },
    }).targets;
    expect(target).toMatchObject({
      limits: true,
      allowDrift: false,
      host: undefined,
      sources: ['ios/A.swift'],
    });
    expect(target.errors).toEqual({ tooLong: 'inputLimit', big: 'workLimit' });
  });

  test.each([
    [
      NAMED,
      { calls: { ts: 'f(a, b)' } },
      "--ts-call could be for several targets in the settings. Name one's code with --ts.",
    ],
    [{}, { sources: { ts: ['web/a.ts'] }, host: 'mac' }, '--host runs only Swift, so it needs --swift.'],
    [
      {},
      { sources: { ts: ['web/a.ts'] }, calls: { ts: 'fold(text)' } },
      'fold(text) uses text, so it can be held only to another target',
    ],
    [{}, { sources: { ts: ['web/a.ts'] }, calls: { swift: 'f(a, b)' } }, 'For --ts, the flag is --ts-call.'],
    [{}, { save: true }, '--save needs a spec folder of yours to save into.'],
  ])('a flag that cannot take effect is refused: %#', (files, flags, message) => {
    expect(() => resolveIn(files, flags)).toThrow(message);
  });
});

describe('the shipped libraries', () => {
  test('are checked where there is no spec', () => {
    expect(resolveIn({ 'spec/user_spec.rb': '' })).toMatchObject({
      isShipped: true,
      spec: packagePath('spec'),
    });
  });

  test("are checked in the package's own checkout", () => {
    process.chdir(packagePath('harness'));
    expect(resolvePlan(NO_FLAGS)).toMatchObject({ isShipped: true, spec: '../spec' });
  });

  test('are checked under a given spec that has no settings', () => {
    expect(resolveIn({ 'spec/contract.yaml': '' }, { spec: 'spec' }).isShipped).toBe(true);
  });

  test('are not checked when the settings end in .yml', () => {
    const files = { 'spec/edit-parity.yml': 'version: 1\nts: web/a.ts', 'spec/contract.yaml': '' };
    for (const flags of [{}, { spec: 'spec' }])
      expect(resolveIn(files, flags).targets).toMatchObject([{ sources: ['web/a.ts'] }]);
  });

  test.each([
    [{ 'spec/contract.yml': '' }, 'The spec in spec has no edit-parity.yaml to say what to check.'],
    [
      { '.github/workflows/edit-parity.yml': '' },
      '.github/workflows/edit-parity.yml gates this repository, but its spec folder is missing.',
    ],
    [settings(''), 'spec/edit-parity.yaml:1: the settings name nothing to check'],
    [
      settings('# none\nversion: 1\nswift: []'),
      'spec/edit-parity.yaml:2: the settings name nothing to check',
    ],
    [
      { 'spec/Edit_Parity.yaml.txt': '' },
      'spec/Edit_Parity.yaml.txt is not read as the settings; name it edit-parity.yaml.',
    ],
    [{ 'edit-parity.yaml': '' }, 'edit-parity.yaml is not in a spec folder.'],
    [{ ...FIRST, 'spec/edit-parity.yml': '' }, 'both look like the settings; keep one.'],
  ])('are not checked in %j', (files, message) => {
    expect(() => resolveIn(files)).toThrow(message);
  });
});

test.each([
  ['version: 3', ':1: version must be 1 or 2 for this release of edit-parity, but is "3"'],
  [
    'version: 1\nts: a.ts\nerrors:\n  big: huge',
    ':4: errors.big must be one of inputLimit, workLimit, badOption, but is "huge"',
  ],
  ['version: 1\nts: web/a.ts\nhost: mac', ':3: host runs only Swift, so it needs swift.'],
  ['version: 2\ntargets:\n  web:\n    ts:', ':4: targets.web.ts must be text, but is empty'],
  [
    'version: 2\ntargets:\n  web: { ts: a.ts, allowDrift: true }',
    ':3: unknown key "allowDrift"; the keys here are swift, ts, command, distance,',
  ],
  [
    'version: 2\ntargets:\n  web: { ts: a.ts, swift: A.swift }',
    ':3: the target web needs exactly one of swift, ts, command',
  ],
  ['version: 2\ntargets:\n  web:\n    ts: a.ts\n    distance: fold(text)', ':5: fold(text) uses text'],
])('a fault in %j has its file and line', (text, message) => {
  expect(() => resolveIn(settings(text))).toThrow(`spec/edit-parity.yaml${message}`);
});
