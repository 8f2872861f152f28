import { describeLocation } from '../../problem.ts';
import type { Result } from '../../result/result.ts';
import { visible } from '../../text/visible.ts';
import { number } from '../../text/words.ts';

/** What someone needs to know to repeat a run. */
export function describeRecord({ run, targets, seconds, saved }: Result): [label: string, fact: string][] {
  const { contract, seed, runs, commit, node, os } = run;
  const facts = [
    ...targets.flatMap(({ name, runtime, calls = [], notes = [] }) => [
      [name, runtime],
      ...calls.map(({ expression, location }) => [
        '',
        location ? `${expression} at ${describeLocation(location)}` : expression,
      ]),
      ...notes.map((note) => ['', note]),
    ]),
    [
      'Contract',
      contract &&
        `version ${contract.version}, ${contract.metric} by ${contract.unit}, Unicode ${contract.unicode}, in ${contract.directory}`,
    ],
    ['Run', `seed ${seed}, ${number(runs)} runs, ${seconds.toFixed(1)} s, Node ${node} on ${os}`],
    ['Commit', commit],
    ['Saved', saved],
  ];
  return facts.flatMap(([label = '', fact]) => (fact ? [[visible(label), visible(fact)]] : []));
}
