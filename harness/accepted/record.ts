import type { Difference } from '../result/result.ts';
import { visible } from '../text/visible.ts';
import { clip } from '../text/words.ts';
import type { Accepted } from './files.ts';
import type { Ledger } from './ledger.ts';

const EXAMPLES = 5;

/** All that a run found, to be accepted. `differences` has the most telling first. The team's notes are kept. */
export function recordOf(
  ledgers: Map<string, Ledger>,
  differences: Difference[],
  cases: Omit<Accepted, 'targets'>,
  earlier?: Accepted,
): Accepted {
  const targets = [...ledgers]
    .filter(([, { found }]) => found.size > 0)
    .map(([target, { found }]) => {
      const causes = [...found.keys()].sort().map((cause) => {
        const examples = differences
          .filter((difference) => difference.cause === cause)
          .slice(0, EXAMPLES)
          .map(exampleOf);
        return [
          cause,
          {
            note: earlier?.targets[target]?.[cause]?.note,
            examples,
            fingerprints: [...(found.get(cause) ?? [])],
          },
        ];
      });
      return [target, Object.fromEntries(causes)];
    });
  return { ...cases, targets: Object.fromEntries(targets) };
}

function exampleOf({ inputs, answers, firstPlace }: Difference): string {
  const shown = Object.entries(firstPlace?.answers ?? answers).map(
    ([name, answer]) => `${name} ${clip(answer, 60)}`,
  );
  const texts = (firstPlace ? inputs.slice(0, 1) : inputs.slice(0, 2)).map((text) => clip(text, 60));
  return visible(
    `${texts.join(' / ')} → ${firstPlace ? `at place ${firstPlace.place}, ` : ''}${shown.join(', ')}`,
  );
}
