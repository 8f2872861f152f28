import { escapeScalar } from './hex.ts';
import { clip } from './words.ts';

/** Answers clipped so that the place where they part stays in sight, with escapes there if they would look alike. */
export function contrasted(answers: string[], most: number): string[] {
  const distinct = new Set(answers);
  if (distinct.size < 2) return answers.map((answer) => clip(answer, most));
  const lookAlike = new Set(answers.map((answer) => answer.normalize())).size < distinct.size;
  const scalars = answers.map((answer) => [...answer]);
  const head = sharedLength(scalars);
  const tail = sharedLength(scalars.map((own) => own.slice(head).reverse()));
  const shown = scalars.map((own) =>
    own.map((scalar, index) =>
      lookAlike && index >= head && index < own.length - tail && scalar > '~' ? escapeScalar(scalar) : scalar,
    ),
  );
  const fits = shown.every((own) => own.join('').length <= most);
  const start = fits ? 0 : Math.max(0, head - Math.floor(most / 4));
  return shown.map((own) => clip((start > 0 ? '…' : '') + own.slice(start).join(''), most));
}

function sharedLength([first, ...others]: string[][]): number {
  const index = first.findIndex((scalar, place) => others.some((other) => other[place] !== scalar));
  return index < 0 ? first.length : index;
}
