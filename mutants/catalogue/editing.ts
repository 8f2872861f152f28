import type { Edit, Mutant, Variant } from '../mutant.ts';

/** Makers of the mutants of one file: those that show on a short pair, and those that need length. */
export function editing(file: string, variant?: Variant) {
  const mutant = (name: string, ...edits: Edit[]): Mutant => ({ name, file, variant, edits });
  const longMutant = (name: string, ...edits: Edit[]): Mutant => ({
    ...mutant(name, ...edits),
    needsLength: true,
  });
  return { mutant, longMutant };
}

/** Puts lines of code before the one that starts with `anchor`. */
export const before =
  (anchor: string) =>
  (code: string): Edit => [anchor, `${code}\n${anchor}`];
