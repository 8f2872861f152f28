import { distance } from '../operations/distance.ts';
import type { Operation } from '../operations/operation.ts';
import { textsOf } from '../operations/operation.ts';
import { within } from '../operations/within.ts';
import { CannotCheck } from '../problem.ts';
import { suiteNames, suites } from './index.ts';
import type { Group, Source } from './suite.ts';

export interface SuiteGroup extends Group {
  suite: string;
}

/** A suite's group or a comparison's: all that a run needs. */
export type RunGroup = Omit<SuiteGroup, 'operation'> & { operation: Operation };

/** The groups that `names` ask for (`laws`, `laws/symmetry`; none means all), the cheap ones first. */
export function selectGroups(names: string[], source: Source): SuiteGroup[] {
  const all = suites.flatMap((suite) =>
    suite.groups(source).map((group) => ({ ...forUnit(group, source), suite: suite.name })),
  );
  const isNamed = (group: SuiteGroup, name: string) => name === group.suite || name === fullName(group);
  for (const name of names) {
    if (suiteNames.includes(name) || all.some((group) => isNamed(group, name))) continue;
    const siblings = all.filter(({ suite }) => name.startsWith(`${suite}/`)).map(fullName);
    const choices = siblings.length > 0 ? [...new Set(siblings)] : suiteNames;
    throw new CannotCheck(
      `--suite ${JSON.stringify(name)} matches no case. Choose from: ${choices.join(', ')}.`,
    );
  }
  const chosen = all.filter((group) => names.length === 0 || names.some((name) => isNamed(group, name)));
  if (chosen.length > 0 && chosen.every(({ isBred }) => isBred)) {
    throw new CannotCheck(
      `--suite ${names[0]} breeds its cases from those of other suites. Name one with it, such as --suite real-text.`,
    );
  }
  return [...chosen.filter(({ isLong }) => !isLong), ...chosen.filter(({ isLong }) => isLong)];
}

/** Code that compares exactly may tell lone surrogates apart, though Swift cannot hold one. So none is asked of it. */
function forUnit(group: Group, { contract }: Source): Group {
  const { operation, fixtures } = group;
  if (contract.unit === 'grapheme' || fixtures || ![distance.name, within.name].includes(operation.name))
    return group;
  function* inputs() {
    for (const input of group.inputs())
      yield operation.withTexts(
        input,
        textsOf({ operation, input }).map((text) => text.toWellFormed()),
      );
  }
  return { ...group, inputs };
}

export const fullName = ({ suite, topic }: RunGroup) => `${suite}/${topic}`;
