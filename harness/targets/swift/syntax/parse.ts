import swift from '@ast-grep/lang-swift';
import { parse, parseAsync, registerDynamicLanguage, type SgNode } from '@ast-grep/napi';
import { DIRECTIVE } from './directives.ts';

registerDynamicLanguage({ swift });

/** The grammar loses its way at `#if` inside a type, so it reads all branches as if they were one. */
export async function parseFile(source: string): Promise<SgNode> {
  const plain = source.replace(/^\uFEFF/, ' ').replace(DIRECTIVE, (line) => ' '.repeat(line.length));
  return (await parseAsync('swift', plain)).root();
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
