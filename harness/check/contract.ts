import { withCutOffs } from '../cases/cut-offs.ts';
import type { SuiteGroup } from '../cases/select.ts';
import type { Source } from '../cases/suite.ts';
import { ContractCauses } from '../diagnose/contract-causes.ts';
import { cutOff } from '../operations/cut-off.ts';
import type { Mismatch } from '../run/mismatch.ts';
import { contractReference } from '../run/reference.ts';
import type { Target } from '../targets/target.ts';
import { quote } from '../text/quote.ts';
import { rankDrift } from './drift.ts';
import { hold } from './hold.ts';
import type { Progress, RunOptions } from './options.ts';
import { otherContract } from './other-contract.ts';
import { merge, type Outcome } from './outcome.ts';
import { untaken } from './shortfall.ts';

/** Holds targets to the contract. */
export async function holdToContract(
  targets: Target[],
  chosen: SuiteGroup[],
  spec: Source,
  options: RunOptions,
  progress?: Progress,
): Promise<Outcome> {
  const { contract } = spec;
  const { patience } = options;
  const hasCutOff = targets.some(({ required }) => required.includes(cutOff.name));
  const groups = chosen.flatMap((group) => [group, ...(hasCutOff ? withCutOffs(group, contract) : [])]);
  const causesFor = (target: Target) => new ContractCauses(target, contract, patience);
  const standard = {
    referenceFor: () => contractReference(contract),
    contract,
    fixtures: spec.fixtures,
    causesFor,
    adviceFor: (target: Target, wrong: Mismatch[]) => otherContract(target, wrong, spec, patience),
    patience,
  };
  const outcome = await hold(targets, groups, standard, options, progress);
  const skipped = spec.leftOut.flatMap(({ name, isTeams, when }) =>
    isTeams ? `your fixture ${quote(name)}, which is for ${when}` : [],
  );
  const drift = await Promise.all(
    targets.map((target) =>
      rankDrift(
        outcome.drift.filter((entry) => entry.target === target.name),
        target,
        spec,
        options,
      ),
    ),
  );
  return merge([
    { ...outcome, drift: drift.flat() },
    { errors: untaken(groups, options.suites, outcome), skipped },
  ]);
}
