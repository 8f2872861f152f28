import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { copyOfCheckout } from '../../checkout.ts';

test.each([
  ['TypeScript', 'ts-ref/library/distance.ts', 'found <= max', 'found >= max'],
  [
    'Swift',
    'swift/Sources/EditDistance/Distance/Comparison.swift',
    'long.count - short.count',
    'long.count + short.count',
  ],
  ['Swift script', 'swift/edit-distance.swift', 'long.count - short.count', 'long.count + short.count'],
])(
  'a one-character fault in the shipped %s fails, and is never drift',
  async (target, file, right, wrong) => {
    const { cwd, cli } = copyOfCheckout();
    const source = readFileSync(join(cwd, file), 'utf8');
    expect(source).toContain(right);
    writeFileSync(join(cwd, file), source.replace(right, wrong));
    const { exitCode } = await cli([
      'check',
      '--suite',
      'fixtures',
      '--allow-drift',
      '--json',
      'result.json',
    ]);
    const { failures, drift } = JSON.parse(readFileSync(join(cwd, 'result.json'), 'utf8'));
    expect(new Set(failures.map((failure) => failure.target))).toEqual(new Set([target]));
    if (target === 'Swift script') expect(failures).toMatchObject([{ title: 'its self-test failed' }]);
    else expect(failures[0].inputs).toHaveLength(2);
    expect({ exitCode, drift }).toEqual({ exitCode: 1, drift: [] });
  },
);
