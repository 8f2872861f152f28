import type { Declaration } from './outline.ts';
import { childrenOfKind, nameOf } from './parse.ts';

export interface Parameter {
  /** `_` for none. */
  label: string;
  name: string;
  /** As it is written. */
  type: string;
  /** It has a default, or is variadic. */
  isOptional: boolean;
}

export function parametersOf({ kind, node }: Declaration): Parameter[] {
  return childrenOfKind(node, 'parameter').map((parameter) => {
    const [first, second] = childrenOfKind(parameter, 'simple_identifier').map(nameOf);
    // A subscript's lone name is no label.
    const [label, name] = second ? [first, second] : [kind === 'subscript' ? '_' : first, first];
    const type = parameter.text().replace(/^[^:]*:\s*/, '');
    return { label, name, type, isOptional: type.endsWith('...') || parameter.next()?.text() === '=' };
  });
}

export const requiredParametersOf = (declaration: Declaration) =>
  parametersOf(declaration).filter(({ isOptional }) => !isOptional);

/** Whether a call whose first label is this could be a call of it. An unknown label fits all. */
export function fitsLabel(declaration: Declaration, label?: string): boolean {
  const [first] = parametersOf(declaration);
  return label === undefined || !first || first.isOptional || first.label === label;
}

/** As it is written, or empty for none. */
export const resultOf = ({ node }: Declaration) => childrenOfKind(node, '->')[0]?.next()?.text() ?? '';
