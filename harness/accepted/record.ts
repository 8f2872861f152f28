import { briefly } from '../result/difference.ts';
import type { Difference } from '../result/result.ts';
import type { Accepted, Known } from './files.ts';

/** One target's difference from the reference. */
export interface Finding {
  target: string;
  fingerprint: string;
  difference: Difference;
}

const EXAMPLES = 3;

/** All that a run found, to be accepted. `findings` has the most telling first. The team's notes are kept. */
export function knownFrom(findings: Finding[], earlier?: Accepted): Accepted['targets'] {
  return grouped(
    findings,
    ({ target }) => target,
    (own, target) =>
      grouped(
        own,
        ({ difference }) => difference.cause,
        (alike, cause) => ({ ...knownOf(alike), note: earlier?.targets[target]?.[cause]?.note }),
      ),
  );
}

function knownOf(findings: Finding[]): Known {
  const distinct = new Map(findings.map(({ fingerprint, difference }) => [fingerprint, difference]));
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
  findings: Finding[],
  keyOf: (finding: Finding) => string,
  sumUp: (group: Finding[], key: string) => Result,
): Record<string, Result> {
  const keys = [...new Set(findings.map(keyOf))].sort();
  const having = (key: string) => findings.filter((finding) => keyOf(finding) === key);
  return Object.fromEntries(keys.map((key) => [key, sumUp(having(key), key)]));
}
