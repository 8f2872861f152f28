import type { Contract } from '../../ts-ref/reference/contract.ts';
import type { Batch } from '../cases/batches.ts';
import type { RunGroup } from '../cases/select.ts';
import { fullName } from '../cases/select.ts';
import type { Problem } from '../problem.ts';
import { Trouble } from '../protocol/answer.ts';
import type { Patience } from '../protocol/pace.ts';
import type { Tally } from '../result/result.ts';
import type { Reference } from '../run/reference.ts';
import type { Reply } from '../run/run.ts';
import type { Target } from '../targets/target.ts';
import type { Cause, CauseFinder, Diagnosed } from './cause.ts';
import { kindOf, probeFailure } from './cause.ts';
import { type Alike, addSample, regroup, type Sample, sizeOf } from './group.ts';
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
  readonly #groups = new Map<string, Alike>();
  readonly #failures = new Map<RunGroup, number>();

  constructor(target: Target, causes: CauseFinder) {
    this.target = target;
    this.#causes = causes;
  }

  /** Takes in a reply, and gives the cause of each mismatch; one whose cause cannot be told is a problem. */
  async add(
    { group, start, requests }: Batch,
    { answers, checked, hasRefused, mismatches: all }: Reply,
    isAccepted: (mismatch: Reply['mismatches'][number], cause: Cause) => boolean,
  ): Promise<Cause[]> {
    if (answers.length === 0) return [];
    const [mismatches, causes] = await this.#withCauses(all);
    const suite = fullName(group);
    const tally = this.tallies.get(group.suite) ?? { checked: 0, failed: 0, drifted: 0 };
    this.tallies.set(group.suite, tally);
    tally.checked += checked;
    this.hasRefused ||= hasRefused;
    for (const [position, { breaksLaw, ...mismatch }] of mismatches.entries()) {
      const cause = causes[position];
      if (isAccepted(mismatches[position], cause)) {
        tally.accepted = (tally.accepted ?? 0) + 1;
        continue;
      }
      tally[cause.kind === 'drift' ? 'drifted' : 'failed']++;
      if (cause.kind !== 'drift' && cause.kind !== 'difference')
        this.#failures.set(group, this.failuresIn(group) + 1);
      const [brokenLaw, fixture] = [
        breaksLaw ? group.topic : undefined,
        group.fixtures?.[start + mismatch.index],
      ];
      addSample(this.#groups, {
        ...mismatch,
        cause,
        suite,
        size: Math.max(cause.kind === 'drift' ? 0 : SHORT, sizeOf(mismatch)),
        batch: requests.inputs,
        brokenLaw,
        fixture,
      });
    }
    return causes;
  }

  failuresIn(group: RunGroup): number {
    return this.#failures.get(group) ?? 0;
  }

  get drift(): Alike[] {
    return regroup([...this.#groups.values()].filter(isDrift));
  }

  /** Shrinks the examples of each cause but drift. */
  async shrinkBugs(
    reference: Reference,
    contract: Contract,
    patience: Patience,
  ): Promise<Alike<Diagnosed>[]> {
    const options = { contract, deadline: performance.now() + SHRINKING_SECONDS * 1000 };
    const shrunk: Alike<Diagnosed>[] = [];
    for (const group of [...this.#groups.values()].filter((group) => !isDrift(group))) {
      const examples: Diagnosed[] = [];
      for (const sample of worthShrinking(group)) {
        const replay = new Replay(sample, this.target, reference, this.#causes, patience);
        const isAskable = this.problems.length === 0;
        examples.push(
          isAskable ? await smallestLike(sample, replay, options).finally(() => replay.close()) : sample,
        );
        this.problems.push(...replay.problems);
      }
      shrunk.push({ ...group, examples });
    }
    return regroup(shrunk).map((group) => ({ ...group, examples: group.examples.sort(plainestFirst) }));
  }

  async #withCauses(mismatches: Reply['mismatches']): Promise<[Reply['mismatches'], Cause[]]> {
    const causes = mismatches.length > 0 ? await this.#causes.find(mismatches) : [];
    if (causes) return [mismatches, causes];
    this.problems[0] ??= { message: probeFailure(this.target) };
    // Trouble needs no probe.
    const troubles = mismatches.filter(({ actual }) => actual instanceof Trouble);
    return [troubles, troubles.map((mismatch) => ({ kind: kindOf(mismatch) }))];
  }
}

const isDrift = ({ examples }: Alike) => examples[0].cause.kind === 'drift';

/** Several samples can tell apart two bugs that nothing explains. A stall is too dear to shrink twice. */
function worthShrinking({ examples }: Alike): Sample[] {
  const { kind, name } = examples[0].cause;
  return name === undefined && kind !== 'hang' && kind !== 'memory' ? examples : examples.slice(0, 1);
}

function plainestFirst(x: Diagnosed, y: Diagnosed): number {
  const isUnsure = ({ earlier }: Diagnosed) => Number(earlier?.length === 0);
  const extras = ({ operation, input }: Diagnosed) => operation.options(input).length;
  return isUnsure(x) - isUnsure(y) || extras(x) - extras(y) || sizeOf(x) - sizeOf(y);
}
