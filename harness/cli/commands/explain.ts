import type { OptionValues } from 'commander';
import { explain, pairCase, requestCase } from '../../check/explain.ts';
import { CannotCheck } from '../../problem.ts';
import { explanationView } from '../../reports/terminal/explanation.ts';
import { resolvePlan } from '../../settings/resolve.ts';
import { readFlags } from '../flags.ts';
import { coloursOf, print } from '../output.ts';
import { withProgress } from '../progress.ts';

export async function explainCommand(values: OptionValues, args: string[]): Promise<number> {
  const isRequest = values.request || args.length > 2;
  if (!isRequest && args.length < 2) {
    throw new CannotCheck("explain needs two texts, A and B, but got one. Write an empty text as ''.");
  }
  const found = (isRequest ? requestCase : pairCase)(args);
  const plan = resolvePlan(readFlags(values));
  const explanation = await withProgress((progress) => {
    progress?.({ activity: 'Asking each target', cases: 0 });
    return explain(found, plan);
  });
  print(explanationView(explanation, coloursOf(process.stdout)));
  return explanation.findings.every(({ verdict }) => verdict === 'agrees') ? 0 : 1;
}
