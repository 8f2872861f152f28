/** A code point, given as a number or as the first of a text, in upper-case hex of at least so many digits. */
export function hex(scalar: number | string, digits = 1): string {
  const value = typeof scalar === 'number' ? scalar : Number(scalar.codePointAt(0));
  return value.toString(16).toUpperCase().padStart(digits, '0');
}

/** As Swift, JavaScript and our command line write it. */
export const escapeScalar = (scalar: string) => `\\u{${hex(scalar)}}`;
