import { z } from 'zod';
import type { Answer } from './answer.ts';
import type { Codec } from './codec.ts';

/** What a process ran since it was last asked: how many cases, and the first of them to run each branch. */
export type BranchReport = z.infer<typeof report>;

const report = z.object({ cases: z.number(), branches: z.record(z.string(), z.array(z.number())) });

/** The question that follows each batch, for a program that has it. Its answer only guides later cases. */
export const branchReport: Codec<null, BranchReport> = {
  name: 'branches',
  encode: () => '',
  decode: () => null,
  write: JSON.stringify,
  read: (line) => report.parse(JSON.parse(line)),
};

/**
 * For each branch in the answer, which of the `asked` ran it. Those are the last cases that the answer covers.
 * Nothing if the answer is no report, or is of too few cases.
 */
export function casesByBranch(asked: number[], answer: Answer): BranchReport['branches'] | undefined {
  const { cases = -1, branches = {} } = (answer ?? {}) as Partial<BranchReport>;
  const earlier = cases - asked.length;
  if (earlier < 0) return undefined;
  return Object.fromEntries(
    Object.entries(branches).map(([name, ran]) => [
      name,
      ran.flatMap((position) => asked[position - earlier] ?? []),
    ]),
  );
}
