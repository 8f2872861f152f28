import { type Case, textsOf } from '../operations/operation.ts';
import type { Fixture } from '../spec/spec.ts';
import type { MismatchWithCause } from './cause.ts';

/** A mismatch, and where in the run it came. */
export interface MismatchInRun extends MismatchWithCause {
  /** With its topic: `laws/symmetry`. */
  suite: string;
  /** The inputs of its batch, and its place among them. */
  batch: readonly unknown[];
  index: number;
  /** In scalars. All short cases count the same, so that a written one is not displaced by an obscure one. */
  size: number;
  brokenLaw?: string;
  fixture?: Fixture;
}

/** Mismatches that look alike. */
export interface MismatchGroup<Example extends MismatchWithCause = MismatchInRun> {
  /** The suite that found one first. */
  suite: string;
  count: number;
  /** A few, the shortest first. */
  examples: Example[];
  brokenLaws: string[];
  /** The first of the team's own fixtures among them. */
  fixture?: Fixture;
}

const EXAMPLES = 3;

/** Counts a mismatch with its like. It keeps the shortest of a few suites, so memory does not grow with their number. */
export function addMismatch(groups: Map<string, MismatchGroup>, mismatch: MismatchInRun): void {
  const { suite, brokenLaw, fixture } = mismatch;
  const key = `${keyOf(mismatch)} ${mismatch.cause.kind} ${mismatch.operation.name}`;
  const group = groups.get(key) ?? { suite, count: 0, examples: [], brokenLaws: [] };
  groups.set(key, group);
  group.count++;
  if (brokenLaw && !group.brokenLaws.includes(brokenLaw)) group.brokenLaws.push(brokenLaw);
  if (fixture?.isTeams) group.fixture ??= fixture;

  const rival = group.examples.find((other) => other.suite === suite) ?? group.examples[EXAMPLES - 1];
  if (rival && rival.size <= mismatch.size) return;
  group.examples = [...group.examples.filter((other) => other !== rival), mismatch].sort(
    (x, y) => x.size - y.size,
  );
}

/** Groups again by what the examples shrank to. The cases that were only counted go with the first. */
export function regroup<Example extends MismatchWithCause>(
  groups: MismatchGroup<Example>[],
): MismatchGroup<Example>[] {
  const merged = new Map<string, MismatchGroup<Example>>();
  for (const { suite, count, examples, brokenLaws, fixture } of groups) {
    for (const [index, example] of examples.entries()) {
      const group = merged.get(keyOf(example)) ?? { suite, count: 0, examples: [], brokenLaws: [] };
      merged.set(keyOf(example), group);
      group.examples.push(example);
      group.count += index === 0 ? count - examples.length + 1 : 1;
      if (index > 0) continue;
      group.fixture ??= fixture;
      group.brokenLaws = [...new Set([...group.brokenLaws, ...brokenLaws])];
    }
  }
  return [...merged.values()];
}

/** In scalars. */
export const sizeOf = (found: Case) => [...textsOf(found).join('')].length;

/** A fault that plain letters show is not the one that needs other text, though nothing explains either. */
function keyOf(found: MismatchWithCause): string {
  const { kind, name } = found.cause;
  if (name !== undefined) return kind === 'drift' ? `drift ${name}` : name;
  if (found.earlier) return `${kind} after earlier calls`;
  return kind === 'wrong-answer' && /[^a-z]/.test(textsOf(found).join('')) ? `${kind} on other text` : kind;
}
