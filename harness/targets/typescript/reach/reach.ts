import { FUNCTIONS, isAny, kindOf, type Node } from '../source/syntax.ts';
import { add, type Definitions, methodName, unnamed } from './definitions.ts';

const VARIABLES = ['identifier', 'shorthand_property_identifier'];
const MEMBERS = [
  'property_identifier',
  'private_property_identifier',
  'shorthand_property_identifier_pattern',
];

/** With its commas. A longer table is data, such as a catalogue, and its start will do. */
const MOST_PARTS_OF_TABLE = 1000;

/** The code that some starting points lead to, going by names alone. No verdict rests on it. */
export class Reach {
  /** Every node that is reached, each before its children. */
  readonly nodes: Node[] = [];
  /** By name, the definitions that are reached. */
  readonly used: Definitions = new Map();
  /** Methods of reached classes and objects whose names nothing uses. */
  readonly waiting: Definitions = new Map();
  readonly #definitions: Definitions;
  readonly #mentioned = new Set<string>();
  readonly #seen = new Set<number>();
  readonly #queue: Node[] = [];

  constructor(definitions: Definitions, starts: Node[], names: string[]) {
    this.#definitions = definitions;
    this.#queue.push(...starts);
    for (const name of names) this.#mention(name);
    for (const node of this.#queue) this.#visit(node);
  }

  get functions(): Node[] {
    return this.nodes.filter((node) => isAny(node, FUNCTIONS));
  }

  #visit(node: Node): void {
    if (this.#seen.has(node.id())) return;
    this.#seen.add(node.id());
    this.nodes.push(node);
    const kind = kindOf(node);
    if (VARIABLES.includes(kind)) this.#mention(node.text());
    if (MEMBERS.includes(kind)) this.#mention(`.${node.text()}`);
    const inner = kind === 'call_expression' ? unnamed(node) : node;
    for (const child of inner && inner !== node ? [inner] : partsOf(node, kind)) {
      const name = methodName(child);
      if (name === undefined) this.#queue.push(child);
      else if (this.#mentioned.has(name)) this.#use(name, child);
      else add(this.waiting, name, child);
    }
  }

  #mention(name: string): void {
    if (this.#mentioned.has(name)) return;
    this.#mentioned.add(name);
    for (const node of [...(this.#definitions.get(name) ?? []), ...(this.waiting.get(name) ?? [])])
      this.#use(name, node);
    this.waiting.delete(name);
  }

  #use(name: string, node: Node): void {
    add(this.used, name, node);
    this.#queue.push(node);
  }
}

function partsOf(node: Node, kind: string): Node[] {
  const isTable = kind === 'array' || kind === 'object';
  return isTable ? node.children().slice(0, MOST_PARTS_OF_TABLE) : node.children();
}
