import { scalarsOf, textOf, type Unicode } from '../../../ts-ref/reference/unicode.ts';
import type { Dice } from './dice.ts';

const LAST_SCALAR = 0x10ffff;

/**
 * Two texts of characters that are built like the models and are all different. If code takes one of the few for one
 * of the many, the distance drops, so one case tries thousands of pairs on whatever stands for a character.
 */
export function crowdOf(models: string[], few: number, unicode: Unicode, dice: Dice): [string[], string[]] {
  const { between, pick } = dice;
  const reach = pick([1, 3, 12, 40, 400]);

  function near(scalar: number): number {
    const other = Math.min(Math.abs(scalar + between(-reach, reach)), LAST_SCALAR);
    const isOfItsKind =
      unicode.breakClass(other) === unicode.breakClass(scalar) &&
      unicode.conjunctClass(other) === unicode.conjunctClass(scalar) &&
      unicode.isPictographic(other) === unicode.isPictographic(scalar) &&
      unicode.script(other) === unicode.script(scalar);
    return isOfItsKind ? other : scalar;
  }

  const builds = models.map(scalarsOf);
  const members = [...new Set(dice.draw(builds, 8 * few).map((build) => textOf(build.map(near))))];
  // The few come from the middle, where the rarer spellings have begun to show.
  const size = Math.min(few, Math.ceil(members.length / 4));
  return [members.splice(members.length >> 1, size), members.slice(-4 * few)];
}
