import { execa } from 'execa';
import { expect, test } from 'vitest';
import { packagePath } from '../../harness/package-root.ts';
import { folderWith } from '../scratch.ts';

const CURE = 'Install Node 20.19 or later (on a Mac: brew install node) and run this again.';

const requireNode = (files = {}) =>
  execa('/bin/sh', [packagePath('scripts/require-node')], {
    env: { PATH: folderWith(files) },
    reject: false,
  });
const withNode = (version) => requireNode({ node: `#!/bin/sh\necho ${version}\n` });

test('a missing Node gets the cure', async () => {
  expect(await requireNode()).toMatchObject({ exitCode: 2, stderr: `Node is not on PATH. ${CURE}` });
});

test.each(['v8.17.0', 'v18.20.4', 'v20.9.0', 'v20.18.3'])('Node %s is too old', async (version) => {
  expect(await withNode(version)).toMatchObject({
    exitCode: 2,
    stderr: `Node ${version} is too old. ${CURE}`,
  });
});

test.each(['v20.19.0', 'v22.11.0', 'v100.0.0'])('Node %s will do', async (version) => {
  expect(await withNode(version)).toMatchObject({ exitCode: 0, stderr: '' });
});
