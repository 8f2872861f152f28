import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import fc from 'fast-check';
import { packagePath } from '../../harness/package-root.ts';
import { dictionary } from '../corpora/index.ts';
import type { Group, Row } from '../group.ts';

const SIZES = { rows: 20_000, queries: 1000 };
const SCALE = 10;
const INSTALLED = packagePath('dist/harness/cli/main.js');
const PRINT_USAGE =
  'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))';

/** The shop's two sides on a large catalogue. Their scores differ on tens of thousands of cases. */
export const comparison: Group = {
  name: 'comparison',
  async *run(set) {
    const folder = mkdtempSync(join(tmpdir(), 'edit-parity-bench-'));
    for (const call of ['isMatch(a, b)', 'similarity(a, b)']) {
      const seed = set === 'tuning' ? 1 : 2;
      writeCatalogue(folder, 1, seed);
      await measure(folder, call);
      const small = await measure(folder, call);
      writeCatalogue(folder, SCALE, seed);
      const large = await measure(folder, call);
      const linear = (name: string, key: keyof typeof small, unit?: Row['unit']) => ({
        name: `${name}, on ${SCALE} times the data`,
        ours: large[key],
        peer: SCALE * small[key],
        unit,
        goal: { ratio: 1 },
      });
      yield {
        title: `compare on ${call}, Swift against TypeScript`,
        peer: `${SCALE} times the figure for ${SIZES.rows} rows`,
        rows: [
          {
            name: `${SIZES.rows} rows and ${SIZES.queries} queries, warm`,
            ours: small.wall,
            goal: { atMost: 10e9 },
          },
          linear("the harness's CPU time", 'cpu'),
          linear("the harness's peak memory", 'memory', 'bytes'),
        ],
      };
    }
    rmSync(folder, { recursive: true });
  },
};

/** Names of two words, a few with an emoji, and queries that each lack a letter of one. */
function writeCatalogue(folder: string, scale: number, seed: number): void {
  const words = dictionary();
  const picks = fc.sample(fc.noBias(fc.nat(words.length - 1)), { seed, numRuns: 2 * scale * SIZES.rows });
  const rows = Array.from(
    { length: scale * SIZES.rows },
    (_, index) => `${words[picks[2 * index]]} ${words[picks[2 * index + 1]]}${index % 4 === 0 ? ' 🍕' : ''}`,
  );
  const queries = rows.slice(0, scale * SIZES.queries).map((row) => row.slice(0, 2) + row.slice(3));
  writeFileSync(join(folder, 'rows.txt'), rows.join('\n'));
  writeFileSync(join(folder, 'queries.txt'), queries.join('\n'));
}

async function measure(cwd: string, call: string) {
  const flags = [
    ['--swift', packagePath('examples/shop/ios'), '--call', `FuzzyMatcher().${call}`],
    ['--ts', packagePath('examples/shop/web/fuzzy.ts'), '--ts-call', call],
    ['--data', 'rows.txt', '--queries', 'queries.txt'],
  ].flat();
  const run = await execa('node', ['--import', PRINT_USAGE, INSTALLED, 'compare', ...flags], {
    cwd,
    reject: false,
  });
  assert.equal(run.exitCode, 1, run.stderr);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(run.stderr);
  return { wall: run.durationMs * 1e6, cpu: (userCPUTime + systemCPUTime) * 1000, memory: maxRSS * 1024 };
}
