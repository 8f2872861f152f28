/** Serves calls into a team's bundle. The arguments are a Plan and, perhaps, a folder to leave Counts in. */
import { randomUUID } from 'node:crypto';
import { renameSync, writeFileSync } from 'node:fs';
import type { Profiler } from 'node:inspector';
import { basename, join } from 'node:path';
import { callAnswerers, loadPlan, type Plan, serveAnswerers } from './answerers.ts';
import { takeBranches } from './branches.ts';
import { ask } from './inspector.ts';

/** V8's counts of the blocks in the bundle. */
export interface Counts {
  loading: Profiler.FunctionCoverage[];
  answering: Profiler.FunctionCoverage[];
}

const plan: Plan = JSON.parse(process.argv[2]);
const folder = process.argv[3];

if (folder) {
  ask('Profiler.enable');
  ask('Profiler.startPreciseCoverage', { callCount: true, detailed: true });
}
const answerers = callAnswerers(plan, await loadPlan(plan));
if (folder) {
  // What ran while loading belongs to no case.
  takeBranches();
  answerers.push(['branches', () => JSON.stringify(takeBranches())]);
  const loading = takeCounts();
  process.on('exit', () => {
    const file = join(folder, randomUUID());
    writeFileSync(file, JSON.stringify({ loading, answering: takeCounts() } satisfies Counts));
    // A process that is killed as it writes must not leave half a file.
    renameSync(file, `${file}.json`);
  });
}
serveAnswerers(answerers);

/** Those since they were last taken. */
function takeCounts(): Profiler.FunctionCoverage[] {
  const { result } = ask<Profiler.TakePreciseCoverageReturnType>('Profiler.takePreciseCoverage');
  return result.find(({ url }) => basename(url) === basename(plan.bundle))?.functions ?? [];
}
