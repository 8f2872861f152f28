/** Sets bit `i` in the mask of the `i`th of up to 32 characters. */
export function setMasks(masks: Int32Array, pattern: Int32Array, start: number, count: number): void {
  for (let row = 0; row < count; row++) masks[pattern[start + row]] |= 1 << row;
}

export function clearMasks(masks: Int32Array, pattern: Int32Array, start: number, count: number): void {
  for (let row = 0; row < count; row++) masks[pattern[start + row]] = 0;
}
