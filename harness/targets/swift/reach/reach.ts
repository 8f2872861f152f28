import { SHAPES } from '../../../operations/call.ts';
import type { Binding } from '../calls/bind.ts';
import type { Unit } from '../project.ts';
import { type Declaration, typeName, withMembers } from '../syntax/outline.ts';
import { parseExpression } from '../syntax/parse.ts';
import { type Reference, referencesIn, referencesInText, wordsIn } from '../syntax/references.ts';
import { isNeeded } from './needs.ts';
import { addTo, inheritanceOf, namesIn, simpleName, Types } from './types.ts';
import { mayHoldNeeded, unreadUnits } from './unread.ts';
import { isHandled } from './values.ts';

export interface Use extends Reference {
  /** Absent for a use in a call. */
  from?: Declaration;
}

/**
 * All that the calls could run or bind to, found by name. It errs towards too much: a program that lacks an
 * overload may still compile, and then a different program would be checked.
 */
export class Reach {
  readonly kept = new Set<Declaration>();
  /** The team's types whose values kept code handles. The rest are only names, or a call's receiver. */
  readonly handled = new Set<string>();
  /** Files that are kept as they are, since the grammar could not tell their declarations apart. */
  readonly verbatim = new Set<Unit>();
  readonly types: Types;
  readonly callees: Declaration[];
  /** Types that the compiler has said do not exist here. */
  readonly absent: ReadonlySet<string>;
  /** The kept code, for operators and labels. */
  text = '';
  readonly #uses = new Map<string, Use[]>();
  /** What runs when a name is used: a function, a variable's code, a type's initialisers. */
  readonly #byName = new Map<string, Declaration[]>();

  constructor(
    outline: Declaration[],
    bindings: Binding[],
    roots: Declaration[],
    absent: ReadonlySet<string>,
  ) {
    const all = withMembers(outline);
    const unread = unreadUnits(outline);
    this.types = new Types(all);
    this.absent = absent;
    for (const declaration of all.filter(({ body }) => !body)) {
      const { kind, names, parent } = declaration;
      for (const name of kind === 'init' && parent ? parent.names : names)
        addTo(this.#byName, name, declaration);
    }
    this.callees = bindings.flatMap(({ callee }) => callee ?? []);
    for (const { expression, shape } of bindings) {
      const labels = referencesInText(expression.match(/\w+(?=:)/g)?.join(' ') ?? '');
      this.#add([...referencesIn(parseExpression(expression), expression, [...SHAPES[shape]]), ...labels]);
      this.text += expression;
    }
    for (const declaration of [...this.callees, ...roots]) this.#keep(declaration);

    for (let size = -1; size < this.#size; ) {
      size = this.#size;
      for (const declaration of all) {
        if (!this.kept.has(declaration) && isNeeded(declaration, this)) this.#keep(declaration);
      }
      for (const { type, isOwn } of this.#keptTypes()) {
        if (isOwn && !isHandled(type, this)) continue;
        for (const handled of [type, ...this.types.supertypesOf(type).flatMap(this.types.named)])
          this.handled.add(handled);
      }
      for (const unit of unread) {
        if (!this.verbatim.has(unit) && mayHoldNeeded(unit, this)) this.#keepVerbatim(unit, all);
      }
    }
  }

  usesOf = (name: string) => this.#uses.get(name) ?? [];

  /** Whether kept code could have anything to do with this type. */
  isLive(type: string): boolean {
    if (!this.types.isOwn(type)) return !type.split('.').some((name) => this.absent.has(name));
    return this.types.partsOf(type).some((part) => part.kind === 'type' && this.kept.has(part));
  }

  /** Any type that is not the team's may have values anywhere. */
  hasValues = (type: string) => this.handled.has(type) || !this.types.isOwn(type);

  /** A type with no values need not be a `View`. Any type need not conform to what does not exist. */
  keepsSupertype = (type: string, name: string) =>
    name === 'Sendable' ||
    this.types.named(name).length > 0 ||
    (this.hasValues(type) && !this.absent.has(name));

  /** The words in this code, and in whatever it may call, kept or not. */
  wordsRunBy(code: Declaration[]): Set<string> {
    const words = new Set<string>();
    const pending = new Set(code);
    for (const { node } of pending) {
      for (const word of wordsIn(node.text())) {
        if (words.has(word)) continue;
        words.add(word);
        for (const callee of this.#byName.get(word) ?? []) pending.add(callee);
      }
    }
    return words;
  }

  get #size() {
    return this.kept.size + this.handled.size + this.verbatim.size;
  }

  #keptTypes() {
    const names = new Set([...this.kept].filter(({ body }) => body).map(typeName));
    return [...names].map((type) => ({ type, isOwn: this.types.isOwn(type) }));
  }

  #keep(declaration: Declaration): void {
    if (this.kept.has(declaration)) return;
    this.kept.add(declaration);
    const { parent, body, node, unit } = declaration;
    if (parent) this.#keep(parent);
    this.#add(body ? headerOf(declaration) : referencesIn(node, unit.source), declaration);
    if (!body) this.text += node.text();
  }

  #keepVerbatim(unit: Unit, all: Declaration[]): void {
    this.verbatim.add(unit);
    for (const declaration of all.filter((declaration) => declaration.unit === unit)) this.#keep(declaration);
    this.#add(referencesInText(unit.source));
    this.text += unit.source;
  }

  #add(references: Reference[], from?: Declaration): void {
    for (const reference of references) addTo(this.#uses, reference.name, { ...reference, from });
  }
}

/** To be extended or inherited from is not to have values. */
function headerOf(declaration: Declaration): Reference[] {
  const { node, body, unit, names } = declaration;
  const name = node.field('name');
  const types = [...names[0].split('.'), ...inheritanceOf(declaration).flatMap(namesIn)].map(simpleName);
  const own = declaration.kind === 'type' ? types.slice(1) : types;
  const rest = node
    .children()
    .filter((child) => ![body?.id(), name?.id()].includes(child.id()))
    .flatMap((child) => referencesIn(child, unit.source))
    .filter((reference) => !own.includes(reference.name));
  return [...own.map((name) => ({ name, followsDot: false, use: 'qualifier' as const })), ...rest];
}
