import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Bundle } from '../build/bundle.ts';
import { type Entry, isTheirs } from '../build/entry.ts';
import type { Origin } from '../build/origins.ts';
import { libraryOf } from '../library.ts';
import type { Position } from '../programs/inspector.ts';
import { HOOKS } from '../programs/load.ts';
import { FUNCTIONS, field, findAll, isAny, type Node, parseSource } from '../source/syntax.ts';
import { type Definitions, define } from './definitions.ts';
import { Reach } from './reach.ts';

/** The bundler heads each file's code with its path. */
const HEADING = /^(?=\/\/ (?:.*\.(?:[cm]?[jt]sx?|json)|stand-in:.*|<stdin>)$)/m;

/** The team's own part of a bundle, parsed at the bundle's offsets. */
export class TheirCode {
  readonly #bundle: Bundle;
  readonly #tree: Node;
  readonly #definitions: Definitions = new Map();

  constructor(bundle: Bundle, entry: Entry) {
    const isKept = (file: string) =>
      file === entry.path || (existsSync(file) && isTheirs(file, entry) && libraryOf(file) === undefined);
    const parts = bundle.text.code.split(HEADING).map((part) => {
      const file = resolve(/^\/\/ (.*)/.exec(part)?.[1] ?? '<banner>');
      return isKept(file) ? part : ' '.repeat(part.length);
    });
    this.#bundle = bundle;
    this.#tree = parseSource(parts.join(''));
    define(this.#tree, this.#definitions);
  }

  /** The function in the glue that evaluates an expression. */
  glue(index: number): Node | undefined {
    const maker = this.#tree.find(`${HOOKS}.makers[${index}] = $MAKER`)?.getMatch('MAKER');
    return maker ? field(maker, 'body') : undefined;
  }

  functionAt(position: Position): Node | undefined {
    const offset = this.#bundle.text.offsetOf(position);
    const found = findAll(this.#tree, FUNCTIONS).findLast((node) => {
      const { start, end } = node.range();
      return start.index <= offset && offset < end.index;
    });
    // Its helpers may be beside it in a closure, as in a package for browsers.
    for (const outer of found?.ancestors() ?? []) {
      if (isAny(outer, ['statement_block'])) define(outer, this.#definitions);
    }
    return found;
  }

  reach(starts: Node[], names: string[]): Reach {
    return new Reach(this.#definitions, starts, names);
  }

  originOf(node: Node): Origin | undefined {
    const { text, origins } = this.#bundle;
    return origins.of(text.positionOf(node.range().start.index));
  }
}
