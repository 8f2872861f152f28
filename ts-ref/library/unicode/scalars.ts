/** The scalar that starts at `index`. A lone surrogate counts as U+FFFD. */
export function scalarAt(text: string, index: number): number {
  const unit = text.charCodeAt(index);
  if ((unit & 0xf800) !== 0xd800) return unit;
  const low = unit < 0xdc00 && index + 1 < text.length ? text.charCodeAt(index + 1) : 0;
  return isLowSurrogate(low) ? 0x10000 + ((unit & 0x3ff) << 10) + (low & 0x3ff) : 0xfffd;
}

export function isLowSurrogate(unit: number): boolean {
  return (unit & 0xfc00) === 0xdc00;
}

/** How many UTF-16 units a scalar takes. */
export function unitsIn(scalar: number): number {
  return scalar > 0xffff ? 2 : 1;
}

export function scalarsOf(text: string): number[] {
  const scalars: number[] = [];
  for (let index = 0; index < text.length; ) {
    const scalar = scalarAt(text, index);
    scalars.push(scalar);
    index += unitsIn(scalar);
  }
  return scalars;
}

/** Engines limit the number of arguments in a call. */
const MOST_ARGUMENTS = 4096;

export function textOf(scalars: readonly number[]): string {
  let text = '';
  for (let start = 0; start < scalars.length; start += MOST_ARGUMENTS) {
    const some = scalars.length <= MOST_ARGUMENTS ? scalars : scalars.slice(start, start + MOST_ARGUMENTS);
    // The first is several times quicker.
    text += some.every((scalar) => scalar <= 0xffff)
      ? String.fromCharCode(...some)
      : String.fromCodePoint(...some);
  }
  return text;
}
