import { examineTargets } from '../../../harness/check/examine.ts';
import { PATIENCE } from '../../../harness/protocol/pace.ts';
import { loadContract } from '../../../harness/contract/load.ts';
import { distance } from '../../../harness/operations/distance.ts';
import { packagePath } from '../../../harness/package-root.ts';

export const terms = loadContract();

export const OPTIONS = {
  swift: [],
  spec: packagePath('spec'),
  errors: {},
  limits: true,
  allowDrift: false,
  suites: [],
  seed: 1,
  runs: 100,
  save: false,
};

/** Examines one target on lists of pairs. Each list is a suite of its own, and so a batch. */
export function examine(target, lists, { patience = {}, law = undefined, ...options } = {}) {
  const groups = lists.map((pairs, index) => ({
    suite: `list${index}`,
    topic: 'pairs',
    operation: distance,
    law,
    inputs: () => pairs.map(([a, b]) => ({ a, b })),
  }));
  const settings = { ...OPTIONS, ...options, patience: { ...PATIENCE, ...patience } };
  return examineTargets([Promise.resolve(target)], groups, terms, settings);
}
