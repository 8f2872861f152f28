import type { Reduced } from '../harness/explain/reduce.ts';
import { textsOf } from '../harness/operations/operation.ts';
import { requestLine } from '../harness/protocol/codec.ts';
import { formatRequest } from '../harness/text/notation.ts';
import type { Contract } from '../ts-ref/reference/contract.ts';
import type { Mutant } from './mutant.ts';
import type { Fate } from './trial.ts';

export type Outcome = Fate | { kind: 'unbuilt'; why: string };

export interface Judgement {
  label: string;
  note: string;
  /** The suite, or the catalogue, is at fault. */
  isBad: boolean;
}

const LONGEST_COUNTEREXAMPLE = 4;

/** Every mutant in the catalogue must build, be caught and, unless it needs length, shrink to a short case. */
export function judgeCatalogued(mutant: Mutant, outcome: Outcome, oracle: Contract): Judgement {
  if (outcome.kind === 'survived') return { label: 'SURVIVED', note: '', isBad: true };
  if (outcome.kind !== 'caught') return { label: outcome.kind.toUpperCase(), note: outcome.why, isBad: true };
  const { by, example } = outcome;
  const note = `${by.padEnd(30)}${example ? formatRequest(requestLine(example)).slice(1).filter(Boolean).join('  ').slice(0, 60) : ''}`;
  const isLong = !mutant.needsLength && (!example || longestSide(example, oracle) > LONGEST_COUNTEREXAMPLE);
  return { label: isLong ? 'NOT SHRUNK' : 'caught', note, isBad: isLong };
}

/** A rule cannot tell what will compile, nor what changes nothing: those survivors are listed with a reason. */
export function judgeMechanical(outcome: Outcome, reasonIfEquivalent?: string): Judgement {
  if (outcome.kind === 'unbuilt') return { label: 'unbuilt', note: '', isBad: false };
  if (outcome.kind === 'unchecked')
    return { label: 'too slow', note: outcome.why.slice(0, 100), isBad: false };
  if (outcome.kind === 'survived') {
    const isBad = reasonIfEquivalent === undefined;
    return { label: isBad ? 'SURVIVED' : 'equivalent', note: '', isBad };
  }
  const isBad = reasonIfEquivalent !== undefined;
  return { label: isBad ? 'NOT EQUIVALENT' : 'caught', note: `${outcome.by} (${outcome.how})`, isBad };
}

function longestSide(example: Reduced, { split }: Contract): number {
  return Math.max(...textsOf(example).map((text) => split(text).length));
}
