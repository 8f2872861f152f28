import { check } from '../../../harness/check/check.ts';
import { distance } from '../../../harness/operations/distance.ts';
import { packagePath } from '../../../harness/package-root.ts';
import { PATIENCE } from '../../../harness/protocol/pace.ts';
import { namedTargets } from '../../../harness/settings/shorthand.ts';

/** The options of a check, from the names of its flags. */
export function optionsFor({
  swift,
  ts,
  command,
  call,
  tsCall,
  errors = {},
  limits,
  allowDrift,
  ...options
}) {
  const named = Object.entries({ swift, ts: ts && [ts], command: command && [command] }).filter(
    ([, sources]) => sources,
  );
  return {
    command: 'check',
    flags: named.flatMap(([key, sources]) => sources.flatMap((source) => [`--${key}`, source])),
    spec: packagePath('spec'),
    targets: namedTargets({
      sources: Object.fromEntries(named),
      calls: { swift: call, ts: tsCall },
      errors,
      limits,
      allowDrift,
    }),
    comparisons: [],
    suites: [],
    seed: 1,
    runs: 100,
    save: false,
    ...options,
  };
}

/** Checks a command on lists of pairs. Each list is a suite of its own, and so a batch. */
export function checkPairs(command, lists, { patience = {}, law = undefined, ...options } = {}) {
  const groups = lists.map((pairs, index) => ({
    suite: `list${index}`,
    topic: 'pairs',
    operation: distance,
    law,
    inputs: () => pairs.map(([a, b]) => ({ a, b })),
  }));
  const generous = { secondsAfterFailure: 300, patience: { ...PATIENCE, ...patience } };
  return check(optionsFor({ command, select: () => groups, ...generous, ...options }));
}
