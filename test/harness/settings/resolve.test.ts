import { join } from 'node:path';
import { afterEach, describe, expect, test } from 'vitest';
import { packagePath, packageRoot } from '../../../harness/package-root.ts';
import type { Choices } from '../../../harness/settings/choices.ts';
import { resolveOptions } from '../../../harness/settings/resolve.ts';
import { folderWith } from '../../scratch.ts';

afterEach(() => process.chdir(packageRoot));

function resolveIn(
  files: Record<string, string>,
  flags: Partial<Choices> & { spec?: string } = {},
  cwd = '.',
) {
  process.chdir(join(folderWith({ 'ios/A.swift': '', 'web/a.ts': '', ...files }), cwd));
  return resolveOptions({ swift: [], errors: {}, ...flags });
}

const settings = (text: string) => ({ 'spec/edit-parity.yaml': text });
const FULL = settings(`version: 1
swift: ios/A.swift
call: a.edits(to:b)
errors: { tooLong: inputLimit }
ts: web/a.ts#edits
command: ./adapter
host: me@mac
limits: false
allow-drift: true
`);

test('a bare check takes everything from the settings, from a subfolder too', () => {
  expect(resolveIn(FULL, {}, 'ios')).toEqual({
    spec: '../spec',
    swift: ['A.swift'],
    call: 'a.edits(to:b)',
    errors: { tooLong: 'inputLimit' },
    ts: '../web/a.ts#edits',
    command: 'cd .. || exit; ./adapter',
    host: 'me@mac',
    limits: false,
    allowDrift: true,
  });
});

test("a package's name is not taken for a path", () => {
  expect(resolveIn(settings('version: 1\nts: leven#default'), {}, 'ios').ts).toBe('leven#default');
});

describe('flags over settings', () => {
  test('naming code replaces all the code, and keeps the waivers', () => {
    const none = { swift: [], call: undefined, command: undefined, host: undefined };
    expect(resolveIn(FULL, { ts: 'b.ts' })).toMatchObject({ ...none, ts: 'b.ts', allowDrift: true });
  });

  test('the recorded call applies to the recorded Swift only', () => {
    expect(resolveIn(FULL, { swift: ['./ios/A.swift'] }).call).toBe('a.edits(to:b)');
    expect(resolveIn(FULL, { swift: ['B.swift'] }).call).toBeUndefined();
  });

  test('waivers and the host can be turned off, and error names add up', () => {
    const options = resolveIn(FULL, {
      limits: true,
      allowDrift: false,
      host: false,
      errors: { big: 'workLimit' },
    });
    expect(options).toMatchObject({
      limits: true,
      allowDrift: false,
      host: undefined,
      swift: ['ios/A.swift'],
    });
    expect(options.errors).toEqual({ tooLong: 'inputLimit', big: 'workLimit' });
  });
});

describe('the shipped libraries', () => {
  const shipped = { swift: [], ts: undefined, command: undefined };

  test('are checked where there is no spec', () => {
    expect(resolveIn({ 'spec/user_spec.rb': '' })).toMatchObject({ ...shipped, spec: packagePath('spec') });
  });

  test("are checked in the package's own checkout", () => {
    process.chdir(packagePath('harness'));
    expect(resolveOptions({ swift: [], errors: {} })).toMatchObject({ ...shipped, spec: '../spec' });
  });

  test('are checked under a given spec that has no settings', () => {
    expect(resolveIn({ 'spec/contract.yaml': '' }, { spec: 'spec' })).toMatchObject(shipped);
  });

  test.each([
    [
      'a discovered spec has no settings',
      { 'spec/contract.yml': '' },
      'The spec in spec has no edit-parity.yaml to say what to check.',
    ],
    [
      'the spec of a gated repository is gone',
      { '.github/workflows/edit-parity.yml': '' },
      '.github/workflows/edit-parity.yml gates this repository, but its spec folder is missing.',
    ],
    ['the settings are empty', settings(''), 'spec/edit-parity.yaml:1: the settings name nothing to check'],
    [
      'the settings name nothing',
      settings('# none\nversion: 1\nswift: []'),
      'spec/edit-parity.yaml:2: the settings name nothing to check',
    ],
  ])('are not checked when %s', (_, files, message) => {
    expect(() => resolveIn(files)).toThrow(message);
  });
});

test('every fault in the settings has its file and line', () => {
  const faulty = settings('version: 2\nswift: A.swift\nts:\nerrors:\n  big: huge\nallowDrift: true\n');
  expect(() =>
    resolveIn(faulty),
  ).toThrow(`spec/edit-parity.yaml:1: version must be 1 for this release of edit-parity, but is "2"
spec/edit-parity.yaml:5: errors.big must be one of inputLimit, workLimit, badOption, but is "huge"
spec/edit-parity.yaml:3: ts must be text, but is empty
spec/edit-parity.yaml:6: unknown key "allowDrift"; the keys here are version, swift, call, errors, ts, command, host, limits, allow-drift`);
});

test('a setting that would do nothing is refused at its line', () => {
  expect(() => resolveIn(settings('version: 1\nts: web/a.ts\nhost: mac'))).toThrow(
    'spec/edit-parity.yaml:3: host runs only Swift, so it needs swift.',
  );
});

test('--host is refused when there is no Swift for it to run', () => {
  expect(() => resolveIn({}, { ts: 'web/a.ts', host: 'mac' })).toThrow(
    '--host runs only Swift, so it needs --swift.',
  );
});
