import type { Contract } from '../../../ts-ref/reference/contract.ts';
import type { Shape } from '../../operations/call.ts';
import type { Arguments } from '../../operations/compared.ts';
import { hashOf, mixed, shuffled } from './chance.ts';
import { respellings, typos } from './variations.ts';

const FEW = 2;

/** A text against its respellings and typos: all of them, or else a few. They depend on nothing but that text. */
export function variedCases(
  text: string,
  isThorough: boolean,
  shape: Shape,
  { characters }: Contract,
): Arguments[] {
  if (shape === 'search' && !isThorough) return [];
  const seed = hashOf(text);
  const some = <Item>(items: Item[]) =>
    isThorough ? items : Array.from({ length: FEW }, (_, turn) => items[mixed(seed + turn) % items.length]);
  const others = (texts: string[]) => [...new Set(texts)].filter((other) => other !== text);
  const respelled = others(some(respellings(text)));
  const mistyped = others(some(typos(characters(text), seed)).map((make) => make()));

  if (shape === 'search') return searches(text, respelled, mistyped, seed);
  if (shape === 'text') return [...respelled, ...mistyped.slice(0, FEW)].map((other) => ({ texts: [other] }));
  // It is mostly the query that is mistyped.
  return [...respelled, ...mistyped].map((other, index) => ({
    texts: index % 4 === 3 ? [text, other] : [other, text],
  }));
}

/** A text's own variations are full of ties, and stay the same whatever the other rows are. */
function searches(text: string, respelled: string[], mistyped: string[], seed: number): Arguments[] {
  const search = (queries: string[], others: string[]) => {
    const candidates = shuffled([text, ...others], seed);
    return queries.map((query) => ({ texts: [query], candidates }));
  };
  return [
    ...search([text], mistyped),
    ...search([text], respelled),
    ...search([...respelled, ...mistyped.slice(-4)], mistyped.slice(-8)),
    // Alone, no better candidate can crowd out the one that is at the threshold.
    ...search(mistyped, []),
  ];
}
