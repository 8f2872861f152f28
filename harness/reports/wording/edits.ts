import type { Edit } from '../../result/result.ts';

/** Neighbouring edits of one kind, shown as one. */
export interface EditRun {
  kind: Edit['kind'];
  a: string[];
  b: string[];
}

export function editRuns(edits: Edit[]): EditRun[] {
  const runs: EditRun[] = [];
  for (const { kind, a, b } of edits) {
    if (runs.at(-1)?.kind !== kind) runs.push({ kind, a: [], b: [] });
    const run = runs[runs.length - 1];
    if (a) run.a.push(a);
    if (b) run.b.push(b);
  }
  return runs;
}
