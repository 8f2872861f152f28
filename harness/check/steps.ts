import { BranchSamples } from '../cases/branches/samples.ts';
import { readCorpus } from '../cases/compared/corpus.ts';
import type { Literals } from '../cases/literals.ts';
import { selectGroups } from '../cases/select.ts';
import { compareAll } from '../compare/comparisons.ts';
import { type CheckOptions, DEFAULT_RUNS, type Progress } from '../hold/options.ts';
import { merge, type Outcome } from '../hold/outcome.ts';
import { comparedName } from '../operations/compared.ts';
import { CannotCheck } from '../problem.ts';
import { PATIENCE } from '../protocol/pace.ts';
import type { Spec } from '../spec/spec.ts';
import { buildTargets } from '../targets/build.ts';
import type { Target } from '../targets/target.ts';
import { holdToContract } from './contract.ts';
import { summaryOf } from './record.ts';
import { selfTest } from './self-test.ts';

/** Builds the targets, holds them to each other and to the contract, and asks what of their code ran. */
export async function runSteps(spec: Spec, given: CheckOptions, progress?: Progress): Promise<Outcome> {
  const { seed, runs, suites: asked, select = selectGroups, patience: usual = PATIENCE } = given;
  const patience = { ...usual, totalSeconds: usual.totalSeconds * Math.max(1, runs / DEFAULT_RUNS) };
  const comparisons = given.comparisons.filter(
    ({ name }) => asked.length === 0 || asked.includes(comparedName(name)),
  );
  const suites = asked.filter((suite) => !comparisons.some(({ name }) => comparedName(name) === suite));
  const options = { ...given, suites, patience };
  const hasSuites = asked.length === 0 || suites.length > 0;
  const corpus = readCorpus(given.data, given.queries);
  const sourceFor = (targets: Target[]) => ({
    ...spec,
    seed,
    runs,
    corpus,
    literals: literalsOf(targets),
    samples: new BranchSamples(),
  });
  // A mistyped suite is refused before anything is built.
  const hasFixtures = select(suites, sourceFor([])).some(({ fixtures }) => fixtures);

  async function checkTargets(): Promise<Outcome> {
    progress?.({ activity: 'Building', cases: 0 });
    const targets = await buildTargets(given.targets, spec);
    const held = targets.filter((_, index) => hasSuites && given.targets[index].distance);
    const parts: Partial<Outcome>[] = [
      { skipped: asked.length > 0 ? [`all suites but ${asked.join(', ')}`] : [] },
    ];
    try {
      parts.push(await compareAll(comparisons, targets, sourceFor(targets), options, progress));
      const source = sourceFor(held);
      if (held.length > 0 || suites.length > 0)
        parts.push(await orProblems(holdToContract(held, select(suites, source), source, options, progress)));
    } finally {
      parts.push(...(await Promise.all(targets.map(summaryOf))));
    }
    return merge(parts);
  }

  const host = given.targets.find(({ host }) => host)?.host;
  const scripts = given.isShipped && hasFixtures ? [selfTest(spec, host)] : [];
  return merge(await Promise.all([checkTargets(), ...scripts].map(orProblems)));
}

/** What one step found stands, though another could not be finished. */
function orProblems(step: Promise<Partial<Outcome>>): Promise<Partial<Outcome>> {
  return step.catch((error) => {
    if (error instanceof CannotCheck) return { errors: error.problems };
    throw error;
  });
}

function literalsOf(targets: Target[]): Literals {
  const all = targets.flatMap(({ literals }) => literals ?? []);
  return {
    numbers: all.flatMap(({ numbers }) => numbers),
    texts: all.flatMap(({ texts }) => texts),
    ranges: all.flatMap(({ ranges }) => ranges),
  };
}
