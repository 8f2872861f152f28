import { z } from 'zod';
import type { Ranges } from '../../ts-ref/reference/unicode.ts';

const RANGE = 'must be a code point in hex, such as 0301, or a rising range, such as 0300..036F';

export const range = z
  .string(RANGE)
  .regex(/^([Uu]\+)?[\dA-Fa-f]{1,6}(\.\.([Uu]\+)?[\dA-Fa-f]{1,6})?$/, { error: RANGE, abort: true })
  .refine((text) => isRising(rangeOf(text)), { error: RANGE, abort: true })
  .meta({ type: ['string', 'number'] })
  .transform(rangeOf);

export function scalarsIn(ranges: Ranges): number[] {
  return ranges.flatMap(([first, last]) =>
    Array.from({ length: last - first + 1 }, (_, index) => first + index),
  );
}

/** The inverse of `scalarsIn`, for scalars in rising order. */
export function rangesOf(scalars: number[]): Ranges {
  const ranges: Ranges = [];
  for (const scalar of scalars) {
    const last = ranges.at(-1);
    if (last?.[1] === scalar - 1) last[1] = scalar;
    else ranges.push([scalar, scalar]);
  }
  return ranges;
}

function rangeOf(text: string): [number, number] {
  const [first, last = first] = text.split('..').map((hex) => Number.parseInt(hex.replace(/^u\+/i, ''), 16));
  return [first, last];
}

function isRising([first, last]: [number, number]): boolean {
  return first <= last && last <= 0x10ffff;
}
