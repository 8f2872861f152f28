import { readFileSync } from 'node:fs';
import { shownPath } from '../../../shown-path.ts';
import type { Entry } from '../build/entry.ts';
import { declaredNames } from './names.ts';
import { isAny, type Node, parseSource } from './syntax.ts';

/** The file that a team named, read and parsed. */
export interface Source extends Entry {
  /** Its path as messages give it. */
  file: string;
  text: string;
  tree: Node;
  /** What its top level declares or imports. */
  names: Set<string>;
  /** Otherwise it is CommonJS, or a plain script. */
  isModule: boolean;
}

export function readSource(entry: Entry): Source {
  const text = readFileSync(entry.path, 'utf8').replace(/^\uFEFF/, '');
  const tree = parseSource(text, entry.path);
  const hasModuleSyntax = tree
    .children()
    .some((node) => isAny(node, ['import_statement', 'export_statement']));
  const isModule = /\.m[jt]s$/.test(entry.path) || (hasModuleSyntax && !/^export *=/m.test(text));
  return { ...entry, file: shownPath(entry.path), text, tree, names: declaredNames(tree), isModule };
}
