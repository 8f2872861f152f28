import type { Drift, Result } from '../../result/result.ts';
import { visible } from './visible.ts';
import { counted } from './words.ts';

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
  waysOn: string[];
}

export function describeDrift(result: Result): DriftView[] {
  const isWaived = isDriftWaived(result);
  return [...new Set(result.drift.map(({ target }) => target))].map((target) => {
    const scripts = result.drift.filter((each) => each.target === target).sort((a, b) => b.count - a.count);
    const cases = scripts.reduce((sum, { count }) => sum + count, 0);
    const extent = `${counted(cases, 'case')} in ${counted(scripts.length, 'script')}`;
    const runtime = result.targets.find(({ name }) => name === target)?.runtime ?? 'its runtime';
    return {
      target,
      isWaived,
      headline: `${visible(target)}: ${extent}${isWaived ? ', waived by --allow-drift' : ''}`,
      scripts,
      finding: finding(result, target),
      caveat: `Measured on this runtime (${visible(runtime)}), not on a phone. Other systems drift differently.`,
      waysOn: isWaived ? [] : WAYS_ON,
    };
  });
}

export function isDriftWaived({ waivers }: Result): boolean {
  return waivers.includes('--allow-drift');
}

const WAYS_ON = [
  'Use the shipped library, which has its own Unicode data: `edit-parity bundle --no-tests` for Swift, `edit-parity` on the web.',
  'Or accept these differences with --allow-drift, which excuses no bug.',
];

function finding({ failures, errors, run }: Result, target: string): string {
  const unicode = run.contract ? `Unicode ${run.contract.unicode}` : 'the contract';
  const cause = `runtime splits or compares some characters differently from ${unicode}.`;
  if (failures.some((failure) => failure.target === target)) return `Apart from its failures, its ${cause}`;
  return errors.length > 0 ? `Its ${cause}` : `The algorithm is right, but its ${cause}`;
}
