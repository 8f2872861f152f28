import { type Drift, EQUALITY_SHORTCUT, type Result } from '../../result/result.ts';
import { visible } from '../../text/visible.ts';
import { counted } from '../../text/words.ts';

/** All of one target's drift. */
export interface DriftView {
  target: string;
  isWaived: boolean;
  headline: string;
  /** The most affected first. */
  scripts: Drift[];
  finding: string;
  caveat: string;
  /** Empty when drift is waived. */
  waysOn: string;
}

export function describeDrift(result: Result): DriftView[] {
  return [...new Set(result.drift.map(({ target }) => target))].map((target) => {
    const scripts = result.drift
      .filter((each) => each.target === target)
      .map((each) => ({ ...each, script: each.script.replaceAll('_', ' ') }));
    const [{ isWaived }] = scripts;
    const cases = scripts.reduce((sum, { count }) => sum + count, 0);
    const extent = `${counted(cases, 'case')} in ${counted(scripts.length, 'script')}`;
    const runtime = result.targets.find(({ name }) => name === target)?.runtime ?? 'its runtime';
    return {
      target,
      isWaived,
      headline: `${visible(target)}: ${extent}${isWaived ? ', waived by --allow-drift' : ''}`,
      scripts,
      finding: finding(result, target, scripts),
      caveat: `This was measured on ${visible(runtime)}, not on a phone: each system has its own Unicode version.`,
      waysOn: isWaived ? '' : WAYS_ON,
    };
  });
}

/** `67% of words`, or nothing if no real text drifts. */
export function describeShare({ affected }: Drift): string {
  return affected ? `${Math.max(1, Math.round(100 * affected.share))}% of ${affected.of}` : '';
}

const SHORTCUT = 'shortcut for equal texts gives 0 for equivalent ones that the contract splits differently.';

const WAYS_ON = [
  'Either use the shipped library, which brings its own Unicode data (for Swift, `edit-parity bundle --no-tests`),',
  'or accept these differences with `--allow-drift`, which excuses no bug.',
].join(' ');

function finding({ failures, errors, run }: Result, target: string, scripts: Drift[]): string {
  const unicode = run.contract ? `Unicode ${run.contract.unicode}` : 'the contract';
  const isShortcut = scripts.map(({ script }) => script === EQUALITY_SHORTCUT);
  const cause = [
    isShortcut.includes(false)
      ? `runtime splits or compares some characters differently from ${unicode}.`
      : [],
    isShortcut.includes(true) ? SHORTCUT : [],
  ]
    .flat()
    .join(' Its ');
  if (failures.some((failure) => failure.target === target)) return `Apart from its failures, its ${cause}`;
  return errors.length > 0 ? `Its ${cause}` : `The algorithm is right, but its ${cause}`;
}
