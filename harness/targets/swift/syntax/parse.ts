import swift from '@ast-grep/lang-swift';
import { parse, parseAsync, registerDynamicLanguage, type SgNode } from '@ast-grep/napi';
import { DIRECTIVE } from './directives.ts';

registerDynamicLanguage({ swift });

/** The grammar loses its way at these, and none declares or uses a name. Without directives, branches are read as one. */
const MASKED = [
  DIRECTIVE,
  /^\uFEFF/g,
  /^[ \t]*#(warning|error)\(".*"\)/gm,
  /(?<=\bnonisolated)\((unsafe|nonsending)\)/g,
  /(?<=\S )await(?=\s)/g,
  /(?<=(:|->) )sending(?= [\w([])/g,
];

/** Every position in the tree is that of the source. */
export async function parseFile(source: string): Promise<SgNode> {
  const plain = MASKED.reduce(
    (text, pattern) => text.replace(pattern, (found) => ' '.repeat(found.length)),
    source,
  );
  return (await parseAsync('swift', plain.replace(/\bisolated(?= deinit)/g, 'internal'))).root();
}

export const parseExpression = (source: string): SgNode => parse('swift', source).root();

export const childrenOfKind = (node: SgNode, ...kinds: string[]) =>
  node.children().filter((child) => kinds.includes(child.kind() as string));

export const descendantsOfKind = (node: SgNode, ...kinds: string[]) =>
  node.findAll({ rule: { any: kinds.map((kind) => ({ kind })) } });

/** Whether the grammar could not read all of it. */
export const isGarbled = (node: SgNode) =>
  node.kind() === 'ERROR' || node.find({ rule: { kind: 'ERROR' } }) !== null;

export const nameOf = (node: SgNode) => node.text().replaceAll('`', '');
