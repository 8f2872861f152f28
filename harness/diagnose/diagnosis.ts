import type { Contract } from '../../ts-ref/reference/contract.ts';
import type { Batch } from '../cases/batches.ts';
import { fullName, type RunGroup } from '../cases/select.ts';
import type { Problem } from '../problem.ts';
import { Trouble } from '../protocol/answer.ts';
import type { Patience } from '../protocol/pace.ts';
import type { Tally } from '../result/result.ts';
import type { Mismatch } from '../run/mismatch.ts';
import type { Reference } from '../run/reference.ts';
import type { Reply } from '../run/run.ts';
import type { Target } from '../targets/target.ts';
import {
  type Cause,
  type CauseFinder,
  isBug,
  kindOf,
  type MismatchWithCause,
  probeFailure,
} from './cause.ts';
import { addMismatch, type MismatchGroup, type MismatchInRun, regroup, sizeOf } from './group.ts';
import { Replay } from './replay.ts';
import { smallestLike } from './smallest.ts';

/** For all of one target's failures together. */
const SHRINKING_SECONDS = 20;
const SHORT = 12;

/** What one target's replies come to: counts by suite, and its mismatches by cause. */
export class Diagnosis {
  readonly target: Target;
  readonly tallies = new Map<string, Tally>();
  readonly problems: Problem[] = [];
  hasRefused = false;
  readonly #causes: CauseFinder;
  readonly #groups = new Map<string, MismatchGroup>();
  readonly #failures = new Map<RunGroup, number>();

  constructor(target: Target, causes: CauseFinder) {
    this.target = target;
    this.#causes = causes;
  }

  /** Takes in a reply, and gives each mismatch with its cause; one whose cause cannot be told is a problem. */
  async add(
    { group, start, requests }: Batch,
    { answers, checked, hasRefused, mismatches }: Reply,
    isAccepted: (mismatch: Reply['mismatches'][number], cause: Cause) => boolean,
  ): Promise<MismatchWithCause[]> {
    if (answers.length === 0) return [];
    const diagnosed = await this.#withCauses(mismatches);
    const suite = fullName(group);
    const tally = this.tallies.get(group.suite) ?? { checked: 0, failed: 0, drifted: 0 };
    this.tallies.set(group.suite, tally);
    tally.checked += checked;
    this.hasRefused ||= hasRefused;
    for (const mismatch of diagnosed) {
      const { cause, index, breaksLaw } = mismatch;
      if (isAccepted(mismatch, cause)) {
        tally.accepted = (tally.accepted ?? 0) + 1;
        continue;
      }
      tally[cause.kind === 'drift' ? 'drifted' : 'failed']++;
      if (isBug(cause)) this.#failures.set(group, this.failuresIn(group) + 1);
      addMismatch(this.#groups, {
        ...mismatch,
        suite,
        size: Math.max(cause.kind === 'drift' ? 0 : SHORT, sizeOf(mismatch)),
        batch: requests.inputs,
        brokenLaw: breaksLaw ? group.topic : undefined,
        fixture: group.fixtures?.[start + index],
      });
    }
    return diagnosed;
  }

  failuresIn(group: RunGroup): number {
    return this.#failures.get(group) ?? 0;
  }

  get drift(): MismatchGroup[] {
    return regroup([...this.#groups.values()].filter(isDrift));
  }

  /** Shrinks the examples of each cause but drift. */
  async shrinkBugs(
    reference: Reference,
    contract: Contract,
    patience: Patience,
  ): Promise<MismatchGroup<MismatchWithCause>[]> {
    const options = { contract, deadline: performance.now() + SHRINKING_SECONDS * 1000 };
    const shrunk: MismatchGroup<MismatchWithCause>[] = [];
    for (const group of [...this.#groups.values()].filter((group) => !isDrift(group))) {
      const examples: MismatchWithCause[] = [];
      for (const mismatch of worthShrinking(group)) {
        const replay = new Replay(mismatch, this.target, reference, this.#causes, patience);
        const isAskable = this.problems.length === 0;
        examples.push(
          isAskable ? await smallestLike(mismatch, replay, options).finally(() => replay.close()) : mismatch,
        );
        this.problems.push(...replay.problems);
      }
      shrunk.push({ ...group, examples });
    }
    return regroup(shrunk).map((group) => ({ ...group, examples: group.examples.sort(plainestFirst) }));
  }

  async #withCauses<Found extends Mismatch>(mismatches: Found[]): Promise<(Found & MismatchWithCause)[]> {
    const causes = mismatches.length > 0 ? await this.#causes.find(mismatches) : [];
    if (causes) return mismatches.map((mismatch, index) => ({ ...mismatch, cause: causes[index] }));
    this.problems[0] ??= { message: probeFailure(this.target) };
    // Trouble needs no probe.
    const troubles = mismatches.filter(({ actual }) => actual instanceof Trouble);
    return troubles.map((mismatch) => ({ ...mismatch, cause: { kind: kindOf(mismatch) } }));
  }
}

const isDrift = ({ examples }: MismatchGroup) => examples[0].cause.kind === 'drift';

/** Several examples can tell apart two bugs that nothing explains. A stall is too dear to shrink twice. */
function worthShrinking({ examples }: MismatchGroup): MismatchInRun[] {
  const { kind, name } = examples[0].cause;
  return name === undefined && kind !== 'hang' && kind !== 'memory' ? examples : examples.slice(0, 1);
}

function plainestFirst(x: MismatchWithCause, y: MismatchWithCause): number {
  const isUnsure = ({ earlier }: MismatchWithCause) => Number(earlier?.length === 0);
  const extras = ({ operation, input }: MismatchWithCause) => operation.options(input).length;
  return isUnsure(x) - isUnsure(y) || extras(x) - extras(y) || sizeOf(x) - sizeOf(y);
}
