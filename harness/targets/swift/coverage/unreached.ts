import type { Coverage } from '../../target.ts';
import { scriptOf } from '../module.ts';
import { type Layout, locationIn, type Project, type Unit, unitNamed } from '../project.ts';
import type { Counts } from './counters.ts';

/** The lines of one declaration, in the unit of this name. */
export interface Span {
  name: string;
  first: number;
  last: number;
}

/** Lines count from 1, and columns in bytes from 1. */
type Position = [line: number, column: number];

interface Region {
  unit: Unit;
  start: Position;
  end: Position;
  hasRun: boolean;
}

/** LLVM's kind of region for a skipped `#if` branch. Which of those matter is for ../uncompiled.ts to say. */
const NOT_COMPILED = 2;
const DEFAULT_ARGUMENT = /fA\d*_$/;

/**
 * The branches that never ran, in the declarations that did. One that never ran at all is either an overload
 * that is not called, or is called from a branch that is named here.
 */
export function coverageOf(counts: Counts, spans: Span[], layout: Layout, project: Project): Coverage {
  if ('unmeasured' in counts) return counts;
  const regions = regionsOf(counts, layout, project);
  const entered = spans
    .map(({ name, first, last }) =>
      regions.filter(({ unit, start: [line] }) => unit.name === name && line >= first && line <= last),
    )
    .filter((inside) => inside.some(({ hasRun }) => hasRun));
  if (entered.length === 0) return { unmeasured: 'the call ran no function of your own' };
  const idle = entered
    .flat()
    .filter(({ hasRun }) => !hasRun)
    .sort(byPosition);
  const locations = idle
    .filter(
      (region, index) =>
        !idle
          .slice(0, index)
          .some((outer) => outer.unit === region.unit && compare(outer.end, region.start) > 0),
    )
    .flatMap((region) => firstLineOfCode(region, layout.sources[region.unit.name] ?? region.unit.source));
  return {
    unreached: [...new Map(locations.map((location) => [JSON.stringify(location), location])).values()],
  };
}

function regionsOf(
  counts: Exclude<Counts, { unmeasured: string }>,
  layout: Layout,
  { units, manifest }: Project,
): Region[] {
  return counts.flatMap(({ name: symbol, filenames: [file], regions }) => {
    // Counters go by the lines of the file that was compiled, whatever `#sourceLocation` says.
    const { name, shift } =
      !manifest && file.endsWith('/main.swift') ? scriptOf(layout) : { name: file, shift: 0 };
    const unit = unitNamed(name, units);
    if (!unit || DEFAULT_ARGUMENT.test(symbol)) return [];
    return regions
      .filter((region) => region[7] !== NOT_COMPILED)
      .map(
        ([line, column, lastLine, lastColumn, count]): Region => ({
          unit,
          start: [line - shift, column],
          end: [lastLine - shift, lastColumn],
          hasRun: count > 0,
        }),
      );
  });
}

/** A region may be only the braces after a `return`. */
function firstLineOfCode({ unit, start, end }: Region, source: string) {
  const lines = source.split('\n').slice(start[0] - 1, end[0]);
  const index = lines.findIndex((line, index) => {
    const bytes = Buffer.from(line).subarray(
      index === 0 ? start[1] - 1 : 0,
      index === lines.length - 1 ? end[1] - 1 : undefined,
    );
    return /[^\s{};]/.test(String(bytes).replace(/\/\/.*|\/\*.*?\*\/|^\s*#(if|else|endif).*/g, ''));
  });
  return index < 0 ? [] : locationIn(unit, start[0] + index);
}

const compare = (one: Position, other: Position) => one[0] - other[0] || one[1] - other[1];

/** Of two that start together, the outer comes first. */
const byPosition = (one: Region, other: Region) =>
  one.unit.path.localeCompare(other.unit.path, 'en') ||
  compare(one.start, other.start) ||
  compare(other.end, one.end);
