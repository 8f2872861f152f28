import { cpSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { check } from '../harness/check/check.ts';
import { DEFAULT_RUNS, DEFAULT_SEED } from '../harness/hold/options.ts';
import { packagePath } from '../harness/package-root.ts';
import type { Result } from '../harness/result/result.ts';
import { resolvePlan } from '../harness/settings/resolve.ts';
import type { Judgement } from './judge.ts';
import { type Mutant, sourceOf } from './mutant.ts';

const SHOP = 'examples/shop';

export const isOfShop = ({ file }: Mutant) => file.startsWith(`${SHOP}/`);

/** Accepts the shop's differences once, in a copy, and then runs its gate on a further copy for each mutant. */
export function shopGate(accepted: string): (mutant: Mutant, folder: string) => Promise<Result> {
  let accepting: Promise<Result> | undefined;
  return async (mutant, folder) => {
    accepting ??= gate(copy(packagePath(SHOP), accepted), true);
    await accepting;
    const shop = copy(accepted, join(folder, 'shop'));
    writeFileSync(join(shop, relative(SHOP, mutant.file)), sourceOf(mutant));
    return gate(shop, false);
  };
}

/** Only a difference is a catch: a crash or an error would say nothing about accepting. */
export function judgeGated({ verdict, failures, errors }: Result): Judgement {
  const caught = failures.find(({ kind }) => kind === 'difference');
  if (caught) return { label: 'caught', note: `${caught.suite.padEnd(30)}${caught.cause}`, isBad: false };
  const note = failures[0]?.title ?? errors[0]?.message ?? '';
  return { label: verdict === 'pass' ? 'SURVIVED' : 'UNCHECKED', note, isBad: true };
}

function copy(from: string, to: string): string {
  cpSync(from, to, { recursive: true });
  return to;
}

function gate(shop: string, accept: boolean): Promise<Result> {
  const plan = resolvePlan({ spec: join(shop, 'spec'), sources: {}, calls: {}, errors: {}, accept });
  const defaults = { flags: [], suites: [], seed: DEFAULT_SEED, runs: DEFAULT_RUNS, save: false };
  return check({ ...plan, ...defaults, command: 'check', accept });
}
