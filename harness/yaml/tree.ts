import { isAlias, isMap, isScalar, isSeq, type ParsedNode, type YAMLMap } from 'yaml';
import { quote } from '../text/quote.ts';

/** How many values the aliases of one file may stand for. A long text counts as several. */
export const MAX_ALIASED_VALUES = 2_000_000;
const UNITS_PER_VALUE = 10;

export type Path = readonly PropertyKey[];
type Mapping = Record<string, unknown>;

const STANDARD_TAG = /^tag:yaml.org,2002:(str|int|bool|map|seq)$/;

/**
 * Turns nodes into plain values that remember where they were written. The library's `toJS` forgets that,
 * and is quadratic in aliases. Returns nothing when the aliases are over their limit.
 */
export function plainTree(
  root: ParsedNode | null,
  aliases: { values: number },
  report: (message: string, offset: number) => void,
) {
  const anchors = new Map<string, { value: unknown; size: number }>();
  const offsets = new Map<unknown, Map<PropertyKey, number>>();
  let size = 0;

  function convert(node: ParsedNode | null): unknown {
    if (node === null || aliases.values > MAX_ALIASED_VALUES) return null;
    if (isAlias(node)) return resolve(node.source, node.range[0]);
    if (node.tag && !STANDARD_TAG.test(node.tag)) {
      report(`${quote(node.tag)} is read as a YAML tag; quote text that starts with !`, node.range[0]);
    }
    const sizeBefore = size++;
    const value = contentOf(node);
    if (typeof value === 'string') size += Math.floor(value.length / UNITS_PER_VALUE);
    if (node.anchor) anchors.set(node.anchor, { value, size: size - sizeBefore });
    return value;
  }

  function contentOf(node: ParsedNode): unknown {
    if (isMap(node)) return mappingOf(node);
    if (!isSeq(node)) return isScalar(node) && (node.source || node.type !== 'PLAIN') ? node.source : null;
    const list = node.items.map(convert);
    offsets.set(list, new Map(node.items.map((item, index) => [index, item.range[0]])));
    return list;
  }

  function mappingOf(node: YAMLMap.Parsed): Mapping {
    const mapping: Mapping = Object.create(null);
    const keys = new Map<PropertyKey, number>();
    for (const pair of node.items) {
      const [key, value, offset] = [convert(pair.key), convert(pair.value), pair.key.range[0]];
      if (aliases.values > MAX_ALIASED_VALUES) break;
      if (typeof key !== 'string') report('a key must be a word', offset);
      else if (keys.has(key)) report(`the key ${quote(key)} is given twice`, offset);
      else if (key === '<<') merge(mapping, value, offset);
      else mapping[key] = value;
      if (typeof key === 'string' && key !== '<<') keys.set(key, offset);
    }
    offsets.set(mapping, keys);
    return mapping;
  }

  function merge(mapping: Mapping, sources: unknown, offset: number) {
    for (const source of [sources].flat()) {
      if (!isMapping(source)) return report('<< must name a mapping, or a list of them', offset);
      for (const key in source) if (!(key in mapping)) mapping[key] = source[key];
    }
  }

  function resolve(name: string, offset: number): unknown {
    const anchor = anchors.get(name);
    if (!anchor) report(`no anchor ${quote(name)} ends before here; quote text that starts with *`, offset);
    size += anchor?.size ?? 0;
    aliases.values += anchor?.size ?? 0;
    if (aliases.values > MAX_ALIASED_VALUES) {
      report(`aliases expand past the limit of ${MAX_ALIASED_VALUES} values in a file`, offset);
    }
    return anchor?.value ?? null;
  }

  /** Where the value at `path` is, or else the nearest one that holds it. */
  function offsetOf(path: Path): number {
    let [offset, holder] = [root?.range[0] ?? 0, value];
    for (const key of path) {
      offset = offsets.get(holder)?.get(key) ?? offset;
      holder = (holder as Record<PropertyKey, unknown> | null)?.[key];
    }
    return offset;
  }

  const value = convert(root);
  return aliases.values > MAX_ALIASED_VALUES ? undefined : { value, offsetOf };
}

export function isMapping(value: unknown): value is Mapping {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
