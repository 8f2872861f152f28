/** Replaces the one occurrence of `old`. */
export type Edit = [old: string, replacement: string];

/** A plausible wrong implementation, as small edits of a right one. */
export interface Mutant {
  name: string;
  /** From the repository's root. */
  file: string;
  edits: Edit[];
  /** It shows only on long inputs, so its counterexample may have more than four characters a side. */
  needsLength?: boolean;
}

export function applyEdits(source: string, { name, file, edits }: Mutant): string {
  return edits.reduce((text, [old, replacement]) => {
    const parts = text.split(old);
    if (parts.length !== 2)
      throw new Error(`${name}: ${file} has ${parts.length - 1} of ${JSON.stringify(old)}, not 1`);
    return parts.join(replacement);
  }, source);
}
