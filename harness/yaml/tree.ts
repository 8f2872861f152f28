import { type Document, isAlias, isMap, isNode, isScalar, isSeq, type Node, visit } from 'yaml';
import { quote } from '../text/quote.ts';

/** The library's time is quadratic in aliases. It counts one inside another once for each use of that. */
const MAX_ALIASES = 1000;

export type Path = readonly PropertyKey[];
type Report = (message: string, offset: number) => void;

const STANDARD_TAG = /^tag:yaml.org,2002:(str|int|bool|map|seq)$/;
const BAD_MERGE = '<< must name a mapping, or a list of them';
const TOO_MANY_ALIASES = `aliases are used more than the limit of ${MAX_ALIASES} times; split the file`;

/** A document as mappings, lists and strings, with `null` for what was left empty. Nothing, if it cannot be that. */
export function plainValue(document: Document, report: Report): unknown {
  if (!hasSoundAliases(document, report)) return undefined;
  visit(document, {
    Value(_, node) {
      if (node.tag && !STANDARD_TAG.test(node.tag)) {
        report(`${quote(node.tag)} is read as a YAML tag; quote text that starts with !`, startOf(node));
      }
      if (isScalar(node) && node.type === 'PLAIN' && node.source === '') node.value = null;
      if (isMap(node))
        reportKeys(
          node.items.map(({ key }) => key as Node),
          report,
        );
    },
  });
  try {
    // The library counts the anchor as one use.
    return document.toJS({ maxAliasCount: MAX_ALIASES + 1 });
  } catch (error) {
    const message = error instanceof ReferenceError ? TOO_MANY_ALIASES : BAD_MERGE;
    report(message, startOf(document.contents));
    return undefined;
  }
}

/** Where the value at `path` is, or else the nearest one that holds it. */
export function offsetOf(document: Document, path: Path): number {
  let node: unknown = document.contents;
  let offset = startOf(node);
  for (const step of path) {
    const holder = isAlias(node) ? node.resolve(document) : node;
    const pair = isMap(holder)
      ? holder.items.find(({ key }) => isScalar(key) && key.value === step)
      : undefined;
    node = isSeq(holder) ? holder.items[step as number] : pair?.value;
    if (pair || node) offset = startOf(pair?.key ?? node);
  }
  return offset;
}

export function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The library finds these faults too, but does not say where. */
function hasSoundAliases(document: Document, report: Report): boolean {
  const anchors = new Set<string | undefined>();
  let [uses, isSound] = [0, true];
  visit(document, {
    Value: (_, { anchor }) => void anchors.add(anchor),
    Alias(_, alias) {
      const isKnown = anchors.has(alias.source);
      if (!isKnown)
        report(
          `no anchor ${quote(alias.source)} comes before here; quote text that starts with *`,
          startOf(alias),
        );
      if (++uses === MAX_ALIASES + 1) report(TOO_MANY_ALIASES, startOf(alias));
      isSound &&= isKnown && uses <= MAX_ALIASES;
    },
  });
  return isSound;
}

/** The library's own search for duplicate keys is quadratic. */
function reportKeys(keys: Node[], report: Report): void {
  const seen = new Set<unknown>();
  for (const key of keys) {
    if (!isScalar(key) || key.source === '') report('a key must be a word', startOf(key));
    else if (seen.has(key.value)) report(`the key ${quote(String(key.value))} is given twice`, startOf(key));
    else seen.add(key.value);
  }
}

function startOf(node: unknown): number {
  return (isNode(node) && node.range?.[0]) || 0;
}
