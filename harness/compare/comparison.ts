import { type Accepted, hasDifferences } from '../accepted/files.ts';
import { knownFrom } from '../accepted/record.ts';
import { hasText, isOutgrown, noteTried, nothingTried } from '../accepted/tried.ts';
import { searchedFor } from '../cases/compared/corpus.ts';
import { AS_TYPED } from '../cases/compared/groups.ts';
import { comparedGroups } from '../cases/compared/index.ts';
import type { Source } from '../cases/suite.ts';
import type { Progress, RunOptions } from '../hold/options.ts';
import { merge, type Outcome } from '../hold/outcome.ts';
import type { Arguments } from '../operations/compared.ts';
import { type Answer, Thrown, Trouble } from '../protocol/answer.ts';
import type { Comparison } from '../settings/comparisons.ts';
import type { Target } from '../targets/target.ts';
import { number } from '../text/words.ts';
import { describeComparison } from './comparison-summary.ts';
import { FoundDifferences } from './found-differences.ts';
import { holdToFirst, type Observer } from './hold-to-first.ts';

/** Runs one comparison. The record is what `--accept` would keep: there is none after a crash or an error. */
export async function compare(
  comparison: Comparison,
  targets: Target[],
  source: Required<Source>,
  earlier: Accepted | undefined,
  options: RunOptions,
  progress?: Progress,
): Promise<{ outcome: Outcome; record?: Accepted }> {
  const { name, shape } = comparison;
  const { contract, corpus } = source;
  const accepted = options.accept ? undefined : earlier;
  // The cases that were accepted are made again, however the data has grown.
  const groups = comparedGroups(comparison, source, {
    rankingSeconds: options.rankingSeconds,
    mostQueries: accepted?.tried.queries,
    strideFor: (text) => (accepted && hasText(accepted.tried, text) ? accepted.tried.stride : undefined),
  });

  const found = new FoundDifferences(comparison, contract, options.accept ?? false, accepted);
  const tried = nothingTried(corpus, shape);
  let asked = 0;
  let hasValue = false;
  const observer: Observer = {
    onRound({ batch: { group, requests }, replies }) {
      hasValue ||= replies.some(({ answers }) => answers.some(isValue));
      noteTried(tried, group.topic, requests.inputs as Arguments[]);
      if (group.topic === AS_TYPED) asked += requests.inputs.length;
    },
    isAccepted: (mismatch, cause, target, round) =>
      cause.kind === 'difference' && found.add(mismatch, cause, target.name, round).status === 'accepted',
  };
  const held = await holdToFirst(targets, groups, contract, observer, options, progress);

  if (!hasValue && held.errors.length + held.failures.length === 0) held.errors.push(valueless(name));

  const { byTarget, differences } = found.sorted();
  const isWhole = held.errors.length === 0 && held.failures.every(({ kind }) => kind === 'difference');
  const queries = searchedFor(corpus).length;
  const isSlow = isWhole && corpus.isTeams && shape === 'search' && asked < queries;
  const summary = {
    ...describeComparison(comparison, targets, corpus, differences),
    isWhole,
    queries: isSlow ? { asked, of: queries } : undefined,
    gone: isWhole && (!isSlow || asked === accepted?.tried.queries) ? found.gone() : [],
  };
  const isStale =
    isWhole && accepted && hasDifferences(accepted.targets) && isOutgrown(accepted.tried, tried);
  const outcome = merge([
    held,
    {
      comparisons: [summary],
      differences: differences.filter(({ locations }) => locations.length > 0),
      skipped: isSlow
        ? [`${number(queries - asked)} of ${number(queries)} queries in ${name}, which is slow`]
        : [],
      errors: isStale ? [outgrown(name)] : [],
    },
  ]);
  if (!isWhole || !options.accept) return { outcome };
  tried.queries = summary.queries?.asked;
  return { outcome, record: { tried, targets: knownFrom(byTarget, earlier) } };
}

const isValue = (answer?: Answer) =>
  answer !== undefined && answer !== null && !(answer instanceof Thrown || answer instanceof Trouble);

const valueless = (name: string) => ({
  message: `The calls of ${name} threw or gave nothing on every case, so nothing was compared.`,
});

const outgrown = (name: string) => ({
  message: `Most of the text on which the differences of ${name} were accepted is gone. Review them, and run \`edit-parity check --accept\`.`,
});
