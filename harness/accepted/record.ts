import { briefly } from '../result/difference.ts';
import type { Difference } from '../result/result.ts';
import type { Accepted, Known } from './files.ts';

/** One target's difference from the reference. */
export interface TargetDifference {
  target: string;
  fingerprint: string;
  difference: Difference;
}

const EXAMPLES = 3;

/** All that a run found, to be accepted. `all` has the most telling first. The team's notes are kept. */
export function knownFrom(all: TargetDifference[], earlier?: Accepted): Accepted['targets'] {
  return grouped(
    all,
    ({ target }) => target,
    (own, target) =>
      grouped(
        own,
        ({ difference }) => difference.cause,
        (alike, cause) => ({ ...knownOf(alike), note: earlier?.targets[target]?.[cause]?.note }),
      ),
  );
}

function knownOf(all: TargetDifference[]): Known {
  const distinct = new Map(all.map(({ fingerprint, difference }) => [fingerprint, difference]));
  return { examples: examplesOf(distinct.values()), fingerprints: [...distinct.keys()] };
}

/** Each is of other texts, since one pair at every cut-off tells a reviewer no more than at the first. */
function examplesOf(differences: Iterable<Difference>): string[] {
  const examples = new Map<string, string>();
  for (const difference of differences) {
    const { inputs, answers } = briefly(difference);
    if (!examples.has(inputs)) examples.set(inputs, `${inputs} → ${answers}`);
    if (examples.size === EXAMPLES) break;
  }
  return [...examples.values()];
}

/** The keys are in order, so that accepting again moves nothing about. */
function grouped<Result>(
  all: TargetDifference[],
  keyOf: (each: TargetDifference) => string,
  sumUp: (group: TargetDifference[], key: string) => Result,
): Record<string, Result> {
  const keys = [...new Set(all.map(keyOf))].sort();
  const having = (key: string) => all.filter((each) => keyOf(each) === key);
  return Object.fromEntries(keys.map((key) => [key, sumUp(having(key), key)]));
}
