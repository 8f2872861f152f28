import { describeLocation } from '../../problem.ts';
import type { Result } from '../../result/result.ts';
import { visible } from '../../text/visible.ts';
import { number } from '../../text/words.ts';

/** What someone needs to know to repeat a run. */
export function describeRecord({ run, targets, seconds, saved }: Result): [label: string, facts: string[]][] {
  const { contract, seed, runs, commit, node, os } = run;
  const entries = [
    ...targets.map(({ name, runtime, calls = [], notes = [] }) => [
      name,
      runtime,
      ...calls.map(({ expression, location }) =>
        location ? `${expression} at ${describeLocation(location)}` : expression,
      ),
      ...notes,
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
  return entries.map(([label = '', ...facts]) => [
    visible(label),
    facts.flatMap((fact) => (fact ? visible(fact) : [])),
  ]);
}

/** The same as a table, with each label beside its first fact. */
export function recordRows(result: Result): [label: string, fact: string][] {
  return describeRecord(result).flatMap(([label, facts]) =>
    facts.map((fact, index): [string, string] => [index === 0 ? label : '', fact]),
  );
}
