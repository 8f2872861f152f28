import type { Result } from '../harness/result/result.ts';
import { formatText } from '../harness/text/notation.ts';
import { changedLines, type Mutant } from './mutant.ts';

export interface Judgement {
  label: string;
  note: string;
  /** The suite, or the catalogue, is at fault. */
  isBad: boolean;
}

const LONGEST_COUNTEREXAMPLE = 4;

/** A mutant in the catalogue must be named as unreached, or be caught and, unless it needs length, shrink. */
export function judgeCatalogued(mutant: Mutant, result: Result): Judgement {
  const { verdict, failures, errors } = result;
  if (verdict === 'pass') return judgeSurvivor(mutant, result);
  if (verdict === 'error')
    return { label: isBuilt(result) ? 'UNCHECKED' : 'UNBUILT', note: errors[0].message, isBad: true };
  const isShort = ({ characters }: Result['failures'][number]) =>
    characters.length > 0 && characters.every(({ length }) => length <= LONGEST_COUNTEREXAMPLE);
  const { suite, inputs } = failures.find(isShort) ?? failures[0];
  const isBad = !mutant.needsLength && !failures.some(isShort);
  return {
    label: isBad ? 'NOT SHRUNK' : 'caught',
    note: suite.padEnd(30) + inputs.map(formatText).join('  ').slice(0, 60),
    isBad,
  };
}

/** A rule cannot tell what will compile, nor what changes nothing: those survivors are listed with a reason. */
export function judgeMechanical(result: Result, reasonIfEquivalent?: string): Judgement {
  const { verdict, failures, errors } = result;
  const isListed = reasonIfEquivalent !== undefined;
  if (verdict === 'pass') return { label: isListed ? 'equivalent' : 'SURVIVED', note: '', isBad: !isListed };
  if (verdict === 'fail')
    return {
      label: isListed ? 'NOT EQUIVALENT' : 'caught',
      note: `${failures[0].suite} (${failures[0].kind})`,
      isBad: isListed,
    };
  return isBuilt(result)
    ? { label: 'too slow', note: errors[0].message.slice(0, 100), isBad: false }
    : { label: 'unbuilt', note: '', isBad: false };
}

/** A pass that names one of the mutant's own lines as never run has told the team where to look. */
function judgeSurvivor(mutant: Mutant, { unreached }: Result): Judgement {
  const named = unreached.find(({ line }) => changedLines(mutant).includes(line));
  return named
    ? { label: 'unreached', note: `line ${named.line}`, isBad: false }
    : { label: 'SURVIVED', note: '', isBad: true };
}

const isBuilt = ({ targets }: Result) => targets.length > 0;
