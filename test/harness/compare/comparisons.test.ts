import { expect, test } from 'vitest';
import { compareAll } from '../../../harness/compare/comparisons.ts';
import { folderWith } from '../../scratch.ts';

test('with no comparison chosen the lock is not read, and one that left the settings is still named', async () => {
  const settingsFolder = folderWith({
    'accepted.yaml':
      'version: 1\naccepted:\n  old: { ios: { emoji: { cases: 1, examples: [] } } }\n  empty: {}\n',
    'accepted.lock': 'damaged',
  });
  expect(await compareAll([], [], {}, { comparisons: [], settingsFolder })).toMatchObject({
    errors: [],
    skipped: ['old, which is in accepted.yaml but no longer in the settings'],
  });
});
