import type { SgNode } from '@ast-grep/napi';
import { childrenOfKind, descendantsOfKind, nameOf } from './parse.ts';

/** One use of a name that is not a local variable's. */
export interface Reference {
  name: string;
  /** It follows a dot, and not `self`'s: it is a member of something else. */
  followsDot: boolean;
  /** The name before that dot, if there is one. */
  base?: string;
  /** `T.member`, `f(…)`, or anything else. */
  use: 'qualifier' | 'call' | 'value';
  /** A call's first label, or `_`, where that is plain to see. */
  label?: string;
}

const NAMES = ['simple_identifier', 'type_identifier', 'self_expression', 'super_expression'];
const CONDITIONAL = /^(guard|if|while)_statement$/;
const FIRST_LABEL = /^\(\s*(?:`?([\p{L}\p{N}_]+)`?\s*:|(?=[^\s/)]))/u;

/** The names that a piece of code uses, in order. `source` is the text of its whole file. */
export function referencesIn(node: SgNode, source: string, locals: string[] = []): Reference[] {
  const kind = node.kind() as string;
  if (kind === 'value_argument_label') return [];
  if (kind === 'ERROR') return referencesInText(node.text());
  if (NAMES.includes(kind)) {
    const reference = referenceAt(node, source);
    const isLocal = kind === 'simple_identifier' && reference.use !== 'call' && !dotBefore(node, source);
    return isLocal && locals.includes(reference.name) ? [] : [reference];
  }
  const declared = namesDeclaredBy(node).map((name) => name.id());
  let scope = locals;
  let unwrapped: string[] = [];
  return node.children().flatMap((child) => {
    const part = child.kind() as string;
    if (declared.includes(child.id())) {
      if (CONDITIONAL.test(kind)) unwrapped = [nameOf(child)];
      return [];
    }
    // A name holds from the end of the condition or statement that binds it.
    if (part === ',' || part === '{') scope = [...scope, ...unwrapped];
    if (part === 'else') [scope, unwrapped] = [locals, []];
    const isBody = part === 'function_body' || part === 'statements';
    const references = referencesIn(child, source, isBody ? [...scope, ...namesBoundBy(node)] : scope);
    if (kind === 'statements' && (part === 'property_declaration' || part === 'guard_statement')) {
      scope = [...scope, ...variablesOf(child)];
    }
    return references;
  });
}

export const wordsIn = (text: string): string[] => text.match(/[\p{L}_][\p{L}\p{N}_]*/gu) ?? [];

/** For text that the grammar could not read: every word, in every sense. */
export const referencesInText = (text: string): Reference[] =>
  wordsIn(text).flatMap((name) =>
    [true, false].map((followsDot) => ({ name, followsDot, use: 'value' as const })),
  );

function referenceAt(node: SgNode, source: string): Reference {
  const { start, end } = node.range();
  const after = source.slice(end.index, end.index + 200).replace(/^<[\w\s,.[\]<>?:]*>(?=[.(])/, '');
  const label = FIRST_LABEL.exec(after);
  return {
    name: nameOf(node).replace(/^\$(?=\D)/, ''),
    followsDot: dotBefore(node, source) && !/\b[sS]elf[?!]?\s*\.$/.test(textBefore(start.index, source)),
    base: /([\p{L}\p{N}_]+)`?(?:<[^()]*>)?\s*\.$/u.exec(textBefore(start.index, source))?.[1],
    use: after.startsWith('(')
      ? 'call'
      : /^\??\s*\.(?!\.|(self|init|Type)\b)/.test(after)
        ? 'qualifier'
        : 'value',
    label: label ? (label[1] ?? '_') : undefined,
  };
}

const textBefore = (index: number, source: string) => source.slice(Math.max(0, index - 80), index);

const dotBefore = (node: SgNode, source: string) =>
  /(?<!\.)\.$/.test(textBefore(node.range().start.index, source));

/** Its children that give a name rather than use one. */
function namesDeclaredBy(node: SgNode): SgNode[] {
  const kind = node.kind() as string;
  if (/^((protocol_)?function_declaration|(lambda_)?parameter|enum_entry)$/.test(kind)) {
    const [first, ...rest] = childrenOfKind(node, 'simple_identifier');
    return first ? [first, ...(kind.endsWith('parameter') ? rest : [])] : [];
  }
  if (/^((protocol_)?property_declaration|for_statement)$/.test(kind)) {
    return childrenOfKind(node, 'pattern').filter((pattern) => !/\b(case|as|is)\b/.test(pattern.text()));
  }
  return CONDITIONAL.test(kind) ? unwrappedBy(node) : [];
}

/** The names that hold inside its body. */
function namesBoundBy(node: SgNode): string[] {
  const kind = node.kind();
  if (kind === 'for_statement') return variablesOf(node);
  const signature = kind === 'lambda_literal' ? childrenOfKind(node, 'lambda_function_type')[0] : undefined;
  const parameters = signature
    ? descendantsOfKind(signature, 'lambda_parameter')
    : childrenOfKind(node, 'parameter');
  return parameters.flatMap((parameter) =>
    childrenOfKind(parameter, 'simple_identifier').slice(-1).map(nameOf),
  );
}

const variablesOf = (node: SgNode) => namesDeclaredBy(node).flatMap((name) => wordsIn(name.text()));

/** The `x` of `let x = …`. A lone `let x` also uses the outer `x`. */
const unwrappedBy = (node: SgNode) =>
  childrenOfKind(node, 'simple_identifier').filter(
    (name) => name.prev()?.kind() === 'value_binding_pattern' && name.next()?.text() === '=',
  );
