import { runInThisContext } from 'node:vm';
import type { Literals } from '../../../cases/literals.ts';
import { field, isAny, kindOf, type Node } from '../source/syntax.ts';
import { literalsOfPattern } from './patterns.ts';
import type { Reach } from './reach.ts';

const LAST_CODE_POINT = 0x10ffff;
const ARITHMETIC = /^[\d.e\s()*+<-]+$/;
const COMPARISON = /^[<>]=?$/;

/** What is written out in the code that calls reach. */
export function literalsOf(reaches: Reach[]): Literals {
  const nodes = reaches
    .flatMap((reach) => reach.nodes.map((node) => ({ node, reach, at: node.range().start.index })))
    .sort((one, other) => one.at - other.at);
  const found = nodes.map(({ node, reach }) => literalsIn(node, reach));
  const ranges = found.flatMap(({ ranges = [] }) => ranges);
  return {
    numbers: [...new Set(found.flatMap(({ numbers = [] }) => numbers))],
    texts: [...new Set(found.flatMap(({ texts = [] }) => texts))].filter((text) => text !== ''),
    ranges: [...new Map(ranges.map((range) => [String(range), range])).values()],
  };
}

function literalsIn(node: Node, reach: Reach): Partial<Literals> {
  const kind = kindOf(node);
  if (kind === 'regex')
    return literalsOfPattern(field(node, 'pattern')?.text(), field(node, 'flags')?.text());
  if (kind === 'arguments' && isOfRegExp(node)) {
    const [pattern, flags] = node
      .children()
      .map(constantOf)
      .filter((value) => typeof value === 'string');
    return literalsOfPattern(pattern, flags);
  }
  if (kind === 'array')
    return {
      ranges: rangeOf(
        node.children().filter((child) => child.isNamed()),
        reach,
      ),
    };
  if (kind === 'binary_expression' && /^(&&|\|\|)$/.test(operatorOf(node)))
    return { ranges: comparedRange(node, reach) };
  if (kind === 'pair') {
    // A table of replacements has plain letters as keys, which need no quotes.
    const key = field(node, 'key') as Node;
    const isEntry = isAny(key, ['property_identifier']) && isAny(field(node, 'value'), ['string', 'number']);
    return { texts: isEntry ? [evaluate(`"${key.text()}"`) as string] : [] };
  }
  const value = constantOf(node);
  if (typeof value === 'number') return { numbers: Number.isFinite(value) ? [value] : [] };
  const isAside = (outer: Node) =>
    kindOf(outer) === 'throw_statement' || (kindOf(outer) === 'arguments' && isOfRegExp(outer));
  return typeof value === 'string' && !node.ancestors().some(isAside) ? { texts: [value] } : {};
}

const isOfRegExp = (argumentList: Node) => argumentList.prev()?.text() === 'RegExp';

/** The value of a literal, or of a sum such as `1 << 8`. */
function constantOf(node: Node | undefined): unknown {
  if (!node) return undefined;
  const kind = kindOf(node);
  if (kind === 'number') return Number(node.text().replace(/n$/, ''));
  const isText = kind === 'string' || (kind === 'template_string' && !node.text().includes('${'));
  const isSum =
    kind === 'binary_expression' && ARITHMETIC.test(node.text()) && !/(^|[^\d.])e/.test(node.text());
  return isText || isSum ? evaluate(node.text()) : undefined;
}

/** As in `code >= 0x3040 && code <= 0x30ff`, perhaps after other conditions. */
function comparedRange(node: Node, reach: Reach): Literals['ranges'] {
  const left = field(node, 'left') as Node;
  const sides = [operatorOf(left) === operatorOf(node) ? field(left, 'right') : left, field(node, 'right')];
  if (!sides.every((side) => side && COMPARISON.test(operatorOf(side)))) return [];
  const operands = sides.flatMap((side) => [field(side, 'left'), field(side, 'right')] as Node[]);
  const subjects = operands.filter((operand) => codePointOf(operand, reach) === undefined);
  if (subjects.length !== 2 || subjects[0].text() !== subjects[1].text()) return [];
  const bounds = operands.filter((operand) => !subjects.includes(operand));
  return [...rangeOf(bounds, reach), ...rangeOf(bounds.toReversed(), reach)];
}

function rangeOf(bounds: Node[], reach: Reach): Literals['ranges'] {
  if (bounds.length !== 2) return [];
  const [first, last] = bounds.map((bound) => codePointOf(bound, reach));
  return first !== undefined && last !== undefined && first < last ? [[first, last]] : [];
}

/** Of a number, one character, or a constant that holds either. */
function codePointOf(node: Node, reach: Reach): number | undefined {
  const definition = isAny(node, ['identifier']) ? reach.used.get(node.text())?.[0] : undefined;
  const value = constantOf(field(definition, 'value') ?? node);
  if (typeof value === 'string') return [...value].length === 1 ? value.codePointAt(0) : undefined;
  return Number.isInteger(value) && Number(value) >= 0 && Number(value) <= LAST_CODE_POINT
    ? Number(value)
    : undefined;
}

const operatorOf = (node: Node) => field(node, 'operator')?.text() ?? '';

/** Only ever given a literal, or arithmetic on literals. */
const evaluate = (literal: string): unknown => runInThisContext(literal);
