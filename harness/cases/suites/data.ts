import { distance } from '../../operations/distance.ts';
import { casesFrom } from '../compared/groups.ts';
import { isAffordable } from '../generators/sizes.ts';
import { group, type Source, type Suite } from '../suite.ts';

/** The team's own rows and queries, if it gave any. */
export const data: Suite = {
  name: 'data',
  groups: ({ corpus, contract }) =>
    Object.entries(corpus?.isTeams ? casesFrom(corpus, 'pair', contract) : {}).map(([topic, cases]) =>
      group(topic, distance, function* () {
        for (const { texts } of cases()) {
          const pair = { a: texts[0], b: texts[1] };
          if (isAffordable(pair, contract)) yield pair;
        }
      }),
    ),
};

/** How many of the team's lines are so long that some of their pairs are left out. */
export function oversizedLines({ corpus, contract }: Source): number {
  const lines = [corpus?.rows ?? [], corpus?.queries ?? []].flat();
  return lines.filter(({ text }) => !isAffordable({ a: text, b: text + text }, contract)).length;
}
