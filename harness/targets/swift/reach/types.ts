import type { SgNode } from '@ast-grep/napi';
import { type Declaration, typeName } from '../syntax/outline.ts';
import { childrenOfKind } from '../syntax/parse.ts';

/** A team's types by their full names, each with its declarations and extensions. */
export class Types {
  readonly #parts = new Map<string, Declaration[]>();
  readonly #bySimpleName = new Map<string, string[]>();
  readonly #supertypes = new Map<string, string[]>();

  constructor(declarations: Declaration[]) {
    for (const part of declarations.filter(({ body }) => body)) {
      addTo(this.#parts, typeName(part), part);
      if (part.kind === 'type') addTo(this.#bySimpleName, part.names[0], typeName(part));
    }
  }

  partsOf = (type: string) => this.#parts.get(type) ?? [];

  membersOf = (type: string) => this.partsOf(type).flatMap(({ members }) => members);

  /** Declared by the team, and not only extended. */
  isOwn = (type: string) => this.partsOf(type).some(({ kind }) => kind === 'type');

  is = (keyword: 'class' | 'protocol', type: string) =>
    this.partsOf(type).some(({ node }) => node.field('declaration_kind')?.text() === keyword);

  /** The team's types that this name could mean. */
  named = (name: string) => this.#bySimpleName.get(simpleName(name)) ?? [];

  inherits = (heir: string, type: string) => this.supertypesOf(heir).includes(simpleName(type));

  /** The simple names of all that it inherits from or conforms to, through the team's own types too. */
  supertypesOf(type: string): string[] {
    if (!this.#supertypes.has(type)) {
      const direct = this.partsOf(type).flatMap(inheritanceOf).flatMap(namesIn);
      this.#supertypes.set(type, direct);
      const above = direct.flatMap(this.named).flatMap((own) => this.supertypesOf(own));
      this.#supertypes.set(type, [...new Set([...direct, ...above])]);
    }
    return this.#supertypes.get(type) ?? [];
  }
}

export const inheritanceOf = ({ node }: Declaration) => childrenOfKind(node, 'inheritance_specifier');

export const namesIn = (supertype: SgNode) =>
  supertype
    .text()
    .replace(/<.*>|@\w+|~/gs, '')
    .split('&')
    .map((name) => simpleName(name.trim()));

export const simpleName = (type: string) => type.slice(type.lastIndexOf('.') + 1);

export function addTo<Key, Value>(map: Map<Key, Value[]>, key: Key, value: Value): void {
  if (!map.get(key)?.push(value)) map.set(key, [value]);
}
