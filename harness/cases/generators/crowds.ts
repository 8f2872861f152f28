import { scalarsOf, textOf, type Unicode } from '../../../ts-ref/reference/unicode.ts';
import { splitClassOf } from '../../spec/generators/break-machine.ts';
import type { Dice } from './dice.ts';
import { asScalar } from './enumerate.ts';

/**
 * Two texts of characters that are built like the models and are all different. If code takes one of the few for one
 * of the many, the distance drops, so one case tries thousands of pairs on whatever stands for a character.
 */
export function crowdOf(models: string[], few: number, unicode: Unicode, dice: Dice): [string[], string[]] {
  const { between, pick } = dice;
  const reach = pick([1, 3, 12, 40, 400]);

  function near(scalar: number): number {
    const other = asScalar(scalar + between(-reach, reach));
    const isOfItsKind =
      splitClassOf(other, unicode) === splitClassOf(scalar, unicode) &&
      unicode.script(other) === unicode.script(scalar);
    return isOfItsKind ? other : scalar;
  }

  const builds = models.map(scalarsOf);
  const members = [...new Set(dice.draw(builds, 8 * few).map((build) => textOf(build.map(near))))];
  // The few come from the middle, where the rarer spellings have begun to show.
  const size = Math.min(few, Math.ceil(members.length / 4));
  return [members.splice(members.length >> 1, size), members.slice(-4 * few)];
}
