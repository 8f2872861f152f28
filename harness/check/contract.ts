import { withCutOffs } from '../cases/cut-offs.ts';
import type { SuiteGroup } from '../cases/select.ts';
import type { Source } from '../cases/suite.ts';
import { data, oversizedLines } from '../cases/suites/data.ts';
import { words } from '../cases/suites/words.ts';
import { ContractCauses } from '../diagnose/contract-causes.ts';
import { hold, type Standard } from '../hold/hold.ts';
import type { Progress, RunOptions } from '../hold/options.ts';
import { merge, type Outcome } from '../hold/outcome.ts';
import { cutOff } from '../operations/cut-off.ts';
import { contractReference } from '../run/reference.ts';
import type { Target } from '../targets/target.ts';
import { quote } from '../text/quote.ts';
import { counted } from '../text/words.ts';
import { type DriftedWord, rankDrift } from './drift.ts';
import { otherContract } from './other-contract.ts';
import { keepSamples } from './samples.ts';
import { untakenFixtures, untakenSuites } from './untaken.ts';

/** Holds targets to the contract. */
export async function holdToContract(
  targets: Target[],
  chosen: SuiteGroup[],
  source: Source,
  options: RunOptions,
  progress?: Progress,
): Promise<Outcome> {
  const { contract, fixtures, leftOut } = source;
  const { patience } = options;
  const hasCutOff = targets.some(({ required }) => required.includes(cutOff.name));
  const groups = chosen.flatMap((group) => [group, ...(hasCutOff ? withCutOffs(group, contract) : [])]);
  const drifted: DriftedWord[] = [];
  const standard: Standard = {
    referenceFor: () => contractReference(contract),
    contract,
    fixtures,
    patience,
    causesFor: (target) => new ContractCauses(target, contract, patience),
    adviceFor: (target, wrong) => otherContract(target, wrong, source, patience),
    onRound: (round) => keepSamples(round, source.samples),
    onDrift(mismatch, { name: target }, { suite }) {
      if (suite === words.name) drifted.push({ ...mismatch, target, script: mismatch.cause.name });
    },
  };
  const { lanes, ...outcome } = await hold(targets, groups, standard, options, progress);

  const isWhole = outcome.errors.length + outcome.failures.length === 0;
  const errors = isWhole ? [...untakenSuites(options.suites, lanes), ...untakenFixtures(groups, lanes)] : [];
  const oversized = chosen.some(({ suite }) => suite === data.name) ? oversizedLines(source) : 0;
  const skipped = [
    ...leftOut.flatMap(({ name, isTeams, when }) =>
      isTeams ? `your fixture ${quote(name)}, which is for ${when}` : [],
    ),
    ...(oversized > 0 ? [`the largest pairs of ${counted(oversized, 'very long line')} in your data`] : []),
  ];
  return merge([
    { ...outcome, drift: rankDrift(outcome.drift, drifted, source, options) },
    { errors, skipped },
  ]);
}
