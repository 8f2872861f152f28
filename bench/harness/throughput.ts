import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { LOWER_CASE } from '../../harness/cases/generators/alphabets.ts';
import { sample } from '../../harness/cases/generators/sample.ts';
import { fromAnyPool, nearPair } from '../../harness/cases/generators/texts.ts';
import { loadContract } from '../../harness/contract/load.ts';
import { distance, type Pair } from '../../harness/operations/distance.ts';
import { packagePath } from '../../harness/package-root.ts';
import { PATIENCE } from '../../harness/protocol/pace.ts';
import { Lane } from '../../harness/run/lane.ts';
import { contractReference } from '../../harness/run/reference.ts';
import { run } from '../../harness/run/run.ts';
import { namedTargets } from '../../harness/settings/shorthand.ts';
import { loadSpec } from '../../harness/spec/load.ts';
import { buildTargets } from '../../harness/targets/build.ts';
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
  const contract = loadContract();
  const flags = { sources: { swift: [packagePath('examples/edit-distance.swift')] }, calls: {}, errors: {} };
  const [target] = await buildTargets(namedTargets(flags), loadSpec());
  return async (pairs) => {
    const group = { suite: 'bench', topic: 'pairs', operation: distance, inputs: () => pairs };
    const replies = [];
    for await (const round of run([group], contractReference(contract), [new Lane(target, PATIENCE)])) {
      replies.push({ checked: round.replies[0].checked, wrong: round.replies[0].mismatches.length });
    }
    assert.equal(
      replies.reduce((sum, { checked }) => sum + checked, 0),
      pairs.length,
    );
    return replies.reduce((sum, { wrong }) => sum + wrong, 0);
  };
}
