import { type Call, SHAPES, type Shape, shapeOf } from '../operations/call.ts';
import { comparedName } from '../operations/compared.ts';
import { CannotCheck } from '../problem.ts';
import type { TargetSettings } from '../targets/target.ts';

/** Targets that are held to each other. */
export interface Comparison {
  name: string;
  shape: Shape;
  /** By name. The first is the reference. */
  targets: string[];
}

const FUNCTION = /([A-Za-z]\w*)\((?:\w+: *)?(?:a|text|query)\b/;

/** A target's call in a comparison. Without an expression it is the team's `distance`. */
export function comparedCall(comparison: string, expression?: string): Call {
  return {
    operation: comparedName(comparison),
    shape: (expression && shapeOf(expression)) || 'pair',
    expression,
  };
}

/** The comparison that these calls make, by their targets' names, or else why they make none. */
export function comparisonOf(name: string, calls: [target: string, call: Call][]): Comparison | string {
  if (calls.length < 2) return `A comparison needs two targets or more, but ${name} has ${calls.length}.`;
  const unshaped = calls.find(([, { expression }]) => expression !== undefined && !shapeOf(expression));
  if (unshaped) {
    const shapes = Object.values(SHAPES)
      .toReversed()
      .map((names) => names.join(', '));
    return `${unshaped[1].expression} does not use the names of any shape of call: ${shapes.join('; ')}.`;
  }
  const [[first, { shape }]] = calls;
  const other = calls.find(([, call]) => call.shape !== shape);
  if (!other) return { name, shape, targets: calls.map(([target]) => target) };
  const uses = (shape: Shape) => SHAPES[shape].join(', ');
  return `The calls of a comparison must use the same names, but ${first}'s uses ${uses(shape)} and ${other[0]}'s uses ${uses(other[1].shape)}.`;
}

/** Targets that were named by flags, held to each other in place of the contract. The default name is their function's. */
export function heldToEachOther(
  named: TargetSettings[],
  given?: string,
): { targets: TargetSettings[]; comparisons: Comparison[] } {
  const name = given ?? FUNCTION.exec(named[0]?.distance?.expression ?? 'distance(a, b)')?.[1] ?? 'calls';
  const targets = named.map((target) => ({
    ...target,
    distance: undefined,
    compared: [comparedCall(name, target.distance?.expression)],
  }));
  if (targets.length < 2) throw new CannotCheck('A comparison needs two of --swift, --ts and --command.');
  const comparison = comparisonOf(
    name,
    targets.map(({ name, compared }) => [name, compared[0]]),
  );
  if (typeof comparison === 'string') throw new CannotCheck(comparison);
  return { targets, comparisons: [comparison] };
}
