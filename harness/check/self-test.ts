import { NO_CASE } from '../diagnose/show.ts';
import type { Outcome } from '../hold/outcome.ts';
import type { Spec } from '../spec/spec.ts';
import { runScript } from '../targets/shipped/script.ts';

const NAME = 'Swift script';

/** The Swift library's one-file form checks its own fixtures, unoptimised, as a person would run it. */
export async function selfTest(spec: Spec, host?: string): Promise<Partial<Outcome>> {
  const { file, runtime, succeeded, status, output, log } = await runScript(spec, host);
  const [passed, total] = (/^(\d+) of (\d+) fixtures passed$/m.exec(output) ?? []).slice(1).map(Number);
  const targets = [{ name: NAME, files: [file], runtime }];
  const failed = total - passed;
  const suites =
    total > 0 ? [{ name: 'fixtures', tallies: { [NAME]: { checked: total, failed, drifted: 0 } } }] : [];
  if (succeeded && failed === 0 && total > 0) return { targets, suites };

  const details = [failed > 0 ? output : `It ended with ${status}.\n${output}${log}`];
  const kind = failed > 0 ? 'wrong-answer' : 'crash';
  const failure = {
    ...NO_CASE,
    kind,
    title: 'its self-test failed',
    target: NAME,
    suite: 'fixtures',
    count: failed || 1,
    details,
    location: { file },
  } as const;
  return { targets, suites, failures: [failure] };
}
