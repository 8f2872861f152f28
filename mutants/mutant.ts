import { readFileSync } from 'node:fs';
import type { Choices } from '../harness/contract/choices.ts';
import { packagePath } from '../harness/package-root.ts';

/** Replaces the one occurrence of `old`. */
export type Edit = [old: string, replacement: string];

/** A plausible wrong implementation, as small edits of a right one. */
export interface Mutant {
  name: string;
  /** From the repository's root. */
  file: string;
  /** What it is an edit of, if that is not the file as it stands under the shipped contract. */
  variant?: Variant;
  edits: Edit[];
  /** It shows only on long inputs, so its counterexample may have more than four characters a side. */
  needsLength?: boolean;
}

/** A file made right for another contract, or another call. */
export interface Variant {
  name: string;
  edits: Edit[];
  choices: Partial<Choices>;
  call?: string;
}

/** The right implementation that a mutant was made from. */
export function baseOf({ file, variant }: Mutant): Mutant {
  return { name: variant ? `${file}, ${variant.name}` : file, file, variant, edits: [] };
}

export const isExample = ({ file }: Mutant) => file.startsWith('examples/');

export function sourceOf(mutant: Mutant): string {
  const edits = [...(mutant.variant?.edits ?? []), ...mutant.edits];
  return edits.reduce(
    (text, edit) => applied(edit, text, mutant),
    readFileSync(packagePath(mutant.file), 'utf8'),
  );
}

/** The numbers of the lines that a mutant adds or changes. */
export function changedLines(mutant: Mutant): number[] {
  let text = sourceOf(baseOf(mutant));
  const areChanged = text.split('\n').map(() => false);
  for (const edit of mutant.edits) {
    const before = text.split('\n');
    text = applied(edit, text, mutant);
    const after = text.split('\n');
    const head = sharedLines(before, after);
    const tail = sharedLines(before.slice(head).reverse(), after.slice(head).reverse());
    const added = after.slice(head, after.length - tail).map(() => true);
    areChanged.splice(head, before.length - head - tail, ...added);
  }
  return areChanged.flatMap((isChanged, index) => (isChanged ? index + 1 : []));
}

function applied([old, replacement]: Edit, text: string, { name, file }: Mutant): string {
  const parts = text.split(old);
  if (parts.length !== 2)
    throw new Error(`${name}: ${file} has ${parts.length - 1} of ${JSON.stringify(old)}, not 1`);
  return parts.join(replacement);
}

function sharedLines(x: string[], y: string[]): number {
  const first = x.findIndex((line, index) => line !== y[index]);
  return first < 0 ? x.length : first;
}
