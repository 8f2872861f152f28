import type { Pair } from '../../operations/distance.ts';

/** A branch of the code under test, as the cases so far have shown it. */
export interface Branch {
  /** How many cases were reported to run it, at most 16 of each batch. Bred ones do not count. */
  sightings: number;
  /** Branches that always run together have the same first case, and as many sightings. */
  first: Pair;
  /** Some cases that ran it, by the topic that made them, so that no large topic crowds out the rest. */
  byTopic: Map<string, Pair[]>;
}

export const BRED = 'bred';

/** In UTF-16 units, of both texts together. A longer case is not bred from. */
export const LONGEST_BRED = 2 ** 15;

const MOST_OF_TOPIC = 64;

/** For each branch, some of the cases that ran it. A run fills it, and the suite `branches` breeds from it. */
export class BranchSamples {
  readonly #branches = new Map<string, Branch>();

  add(name: string, topic: string, ran: Pair[]): void {
    const pairs = ran.filter(({ a, b }) => a.length + b.length <= LONGEST_BRED);
    if (pairs.length === 0) return;
    const branch = this.#branches.get(name) ?? { sightings: 0, first: pairs[0], byTopic: new Map() };
    this.#branches.set(name, branch);
    if (topic !== BRED) branch.sightings += pairs.length;
    const all = [...(branch.byTopic.get(topic) ?? []), ...pairs];
    branch.byTopic.set(topic, all.length > MOST_OF_TOPIC ? all.filter((_, index) => index % 2 === 0) : all);
  }

  /** One of each set of branches that run together. */
  distinct(): Branch[] {
    const all = [...this.#branches.values()];
    const keyOf = ({ first, sightings }: Branch) => JSON.stringify([sightings, first.a, first.b]);
    return [...new Map(all.map((branch) => [keyOf(branch), branch])).values()];
  }
}
