import type { Catalogue } from './catalogue.ts';
import type { Filter } from './categories.ts';
import type { Budget } from './request.ts';
import type { Shelf } from './shelf.ts';
import type { NotComputed } from './suggestions.ts';

export interface Plan {
  /** Nearest in length first. */
  shelves: Shelf[];
  /** The position at which the budget runs out. */
  end: number;
  notComputed: NotComputed[];
}

/** Decides from lengths alone what will be computed, so that no pruning later can change it. */
export function planSearch(
  catalogue: Catalogue,
  length: number,
  maxDistance: number,
  budget: Budget,
  isWanted: Filter,
): Plan {
  const gap = (shelf: Shelf) => Math.abs(shelf.length - length);
  const isAffordable = (shelf: Shelf) => shelf.length * length <= catalogue.settings.limits.cells;
  const near = catalogue.shelves.filter((shelf) => gap(shelf) <= maxDistance);
  const shelves = near.filter(isAffordable).sort((x, y) => gap(x) - gap(y));
  const tooCostly = near.filter((shelf) => !isAffordable(shelf)).flatMap((shelf) => [...shelf.positions]);
  const unreached = fitsBudget(shelves, length, budget)
    ? []
    : beyondBudget(lengthsByPosition(shelves, catalogue.texts.length), length, budget, isWanted);
  const notComputed: NotComputed[] = [
    { reason: 'inputLimit', positions: catalogue.refused.filter(isWanted) },
    { reason: 'workLimit', positions: tooCostly.filter(isWanted).sort((x, y) => x - y) },
    { reason: 'budget', positions: unreached },
  ];
  return {
    shelves,
    end: unreached[0] ?? catalogue.texts.length,
    notComputed: notComputed.filter(({ positions }) => positions.length > 0),
  };
}

/** Whether the budget would cover these shelves even if every category were wanted. */
function fitsBudget(shelves: Shelf[], length: number, budget: Budget): boolean {
  const candidates = shelves.reduce((sum, shelf) => sum + shelf.positions.length, 0);
  const cells = shelves.reduce((sum, shelf) => sum + shelf.positions.length * shelf.length * length, 0);
  return candidates <= budget.candidates && cells <= budget.cells;
}

/** -1 for a candidate on none of these shelves. */
function lengthsByPosition(shelves: Shelf[], count: number): Int32Array {
  const lengths = new Int32Array(count).fill(-1);
  for (const { positions, length } of shelves) {
    for (let index = 0; index < positions.length; index++) lengths[positions[index]] = length;
  }
  return lengths;
}

function beyondBudget(lengths: Int32Array, length: number, budget: Budget, isWanted: Filter): number[] {
  const positions: number[] = [];
  let candidates = 0;
  let cells = 0;
  for (let position = 0; position < lengths.length; position++) {
    if (lengths[position] < 0 || !isWanted(position)) continue;
    candidates += 1;
    cells += lengths[position] * length;
    if (candidates > budget.candidates || cells > budget.cells) positions.push(position);
  }
  return positions;
}
