export function number(value: number): string {
  return value.toLocaleString('en-US');
}

export function counted(count: number, noun: string): string {
  return `${number(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** Keeps both ends of a long list, and says how much it left out between them. */
export function abridge<Item>(items: Item[], most: number, gap: (omitted: Item[]) => Item): Item[] {
  if (items.length <= most) return items;
  const [head, tail] = [Math.floor(most / 2), Math.ceil(most / 2) - 1];
  const end = items.length - tail;
  return [...items.slice(0, head), gap(items.slice(head, end)), ...items.slice(end)];
}

export function clip(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most - 1).replace(/\p{Surrogate}$/u, '')}…`;
}

export const listed = (items: string[]) => new Intl.ListFormat('en-GB').format(items);
