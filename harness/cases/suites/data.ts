import { distance } from '../../operations/distance.ts';
import { casesFrom } from '../compared/groups.ts';
import { isAffordable } from '../generators/sizes.ts';
import { group, type Suite } from '../suite.ts';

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
