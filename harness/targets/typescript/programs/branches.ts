import type { BranchReport } from '../../../protocol/branches.ts';

const MOST_CASES = 16;

/** By branch: the first cases that ran it. */
let cases: number[][] = [];
let current = -1;

/** Each marked condition passes through here, and has two branches. */
export function went<Value>(condition: number, value: Value): Value {
  const branch = 2 * condition + (value ? 0 : 1);
  const noted = cases[branch];
  if (noted === undefined) cases[branch] = [current];
  else if (noted.length < MOST_CASES && noted[noted.length - 1] !== current) noted.push(current);
  return value;
}

export function startCase(): void {
  current++;
}

export function takeBranches(): BranchReport {
  const report = { cases: current + 1, branches: Object.fromEntries(Object.entries(cases)) };
  [cases, current] = [[], -1];
  return report;
}
