import type { OptionValues } from 'commander';
import { machineRecord } from '../../check/record.ts';
import { DEFAULT_RUNS, DEFAULT_SEED } from '../../hold/options.ts';
import { merge } from '../../hold/outcome.ts';
import { CannotCheck, type Problem } from '../../problem.ts';
import { reportToGitHub } from '../../reports/github/index.ts';
import { terminalReport } from '../../reports/terminal/index.ts';
import type { Result } from '../../result/result.ts';
import { resolvePlan } from '../../settings/resolve.ts';
import { readFlags, typedFlags } from '../flags.ts';
import { CHOICES, DATA, SPEC, WAIVERS, WHAT } from '../options.ts';
import { coloursOf, print, printProblems, problemsOf } from '../output.ts';
import { withProgress } from '../progress.ts';
import { clashes, isRewritable, requestedReports, writeReports } from '../report-files.ts';

export const checkCommand = (values: OptionValues, args: string[]) => report('check', values, args);
export const compareCommand = (values: OptionValues, args: string[]) => report('compare', values, args);

async function report(
  command: 'check' | 'compare',
  values: OptionValues,
  [stray]: string[],
): Promise<number> {
  await claimReports(values);
  const flags = readFlags(values);
  if (stray !== undefined) {
    throw new CannotCheck(
      `${command} takes no bare arguments, but got ${stray}. Put --swift or --ts before each file.`,
    );
  }
  const { suite: suites, seed = DEFAULT_SEED, runs = DEFAULT_RUNS, save, accept } = flags;
  const options = {
    ...resolvePlan(flags, command),
    command,
    flags: typedFlags(values, WHAT, DATA, CHOICES, WAIVERS, SPEC),
    suites,
    seed,
    runs,
    save,
    accept,
  };
  const { check } = await import('../../check/check.ts');
  const result = await withProgress((progress) => check(options, progress));

  const unwritten = await writeReports(requestedReports(values), result);
  const stream = result.verdict === 'error' && result.cases === 0 ? process.stderr : process.stdout;
  reportToGitHub(result);
  print(terminalReport(result, coloursOf(stream)), stream);
  printProblems(unwritten);
  return unwritten.length > 0 ? 2 : { pass: 0, fail: 1, error: 2 }[result.verdict];
}

/** Reports a `check` that gave no result of its own. */
export async function refuseCheck(values: OptionValues, error: unknown): Promise<number> {
  const result = noResult(problemsOf(error));
  await writeReports(requestedReports(values), result);
  reportToGitHub(result);
  printProblems(result.errors);
  return 2;
}

/** A run that is killed then leaves no earlier verdict behind, and a bad path is found before the work. */
async function claimReports(values: OptionValues): Promise<void> {
  const requests = requestedReports(values);
  const unfinished = noResult([{ message: 'The run has not finished.' }]);
  const problems = [...clashes(requests), ...(await writeReports(requests.filter(isRewritable), unfinished))];
  if (problems.length > 0) throw new CannotCheck(problems);
}

function noResult(errors: Problem[]): Result {
  const run = { seed: DEFAULT_SEED, runs: 0, ...machineRecord() };
  const { toSave: _, written: __, ...nothing } = merge([]);
  return { version: 1, verdict: 'error', seconds: 0, run, ...nothing, errors, waivers: [] };
}
