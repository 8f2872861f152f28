import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { batchesOf } from '../../harness/cases/batches.ts';
import { LOWER_CASE } from '../../harness/cases/generators/alphabets.ts';
import { sample } from '../../harness/cases/generators/sample.ts';
import { fromAnyPool, nearPair } from '../../harness/cases/generators/texts.ts';
import { Examination } from '../../harness/compare/examination.ts';
import { PATIENCE } from '../../harness/protocol/pace.ts';
import { runBatches } from '../../harness/compare/run.ts';
import { loadContract } from '../../harness/contract/load.ts';
import { distance, type Pair } from '../../harness/operations/distance.ts';
import { packagePath } from '../../harness/package-root.ts';
import { buildSwift } from '../../harness/targets/swift/index.ts';
import type { Group, Row } from '../group.ts';
import { obviousHarness } from './obvious.ts';
import { raceAsync } from './stopwatch.ts';

const PAIRS = 200_000;
const anyGraphemes = fc.string({ unit: 'grapheme' });
const GENERATORS = {
  typos: nearPair(LOWER_CASE, 12),
  "the harness's own mixture": fromAnyPool((pool) => nearPair(pool, 8)),
  "fast-check's graphemes": fc.record({ a: anyGraphemes, b: anyGraphemes }),
};

export const harnessThroughput: Group = {
  name: 'harness',
  async *run(set) {
    const folder = mkdtempSync(join(tmpdir(), 'edit-parity-bench-'));
    const obvious = await obviousHarness(folder);
    const ours = await ourHarness();
    const rows: Row[] = [];
    for (const [name, arbitrary] of Object.entries(GENERATORS)) {
      const made = [...sample<Pair>(arbitrary, set === 'tuning' ? 1 : 2, PAIRS)];
      // JSON cannot carry these to Swift.
      const pairs = made.filter(
        ({ a, b }) => a.isWellFormed() && b.isWellFormed() && !(a + b).includes('\uFEFF'),
      );
      if (process.versions.unicode === '17.0') assert.equal(await ours(pairs), await obvious(pairs));
      const [own, peer] = await raceAsync([() => ours(pairs), () => obvious(pairs)]);
      rows.push({ name, ours: own / pairs.length, peer: peer / pairs.length, goal: { ratio: 8 } });
    }
    rmSync(folder, { recursive: true });
    yield {
      title: 'The harness on the compiled example, for each case',
      peer: 'one batch of JSON lines, against Intl.Segmenter and a two-row table',
      rows,
    };
  },
};

async function ourHarness(): Promise<(pairs: Pair[]) => Promise<number>> {
  const oracle = loadContract();
  const target = {
    name: 'Swift',
    ...(await buildSwift({
      sources: [packagePath('examples/edit-distance.swift')],
      calls: [{ operation: 'distance', shape: 'pair' }],
    })),
  };
  return async (pairs) => {
    const examination = new Examination(target, { oracle, patience: PATIENCE, errors: {}, limits: true });
    const group = { suite: 'bench', topic: 'pairs', operation: distance, inputs: () => pairs };
    await runBatches(batchesOf([group], oracle), [examination]);
    await examination.close();
    assert.equal(examination.tallies.get('bench')?.checked, pairs.length);
    return examination.findings.all.reduce((sum, { count }) => sum + count, 0);
  };
}
