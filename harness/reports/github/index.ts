import { appendFileSync } from 'node:fs';
import type { Result } from '../../result/result.ts';
import { annotations } from './annotations.ts';
import { stepSummary } from './summary.ts';

/** Under GitHub Actions, annotates the pull request and adds to the step's summary. */
export function reportToGitHub(result: Result): void {
  const { GITHUB_ACTIONS, GITHUB_WORKSPACE = '.', GITHUB_STEP_SUMMARY } = process.env;
  if (GITHUB_ACTIONS !== 'true') return;
  for (const command of annotations(result, GITHUB_WORKSPACE)) process.stdout.write(`${command}\n`);
  if (GITHUB_STEP_SUMMARY) appendFileSync(GITHUB_STEP_SUMMARY, stepSummary(result));
}
