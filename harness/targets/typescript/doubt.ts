import type { Origin } from './build/origins.ts';
import type { Trial } from './programs/survey.ts';
import { type Declared, declaredFunctions } from './source/functions.ts';
import type { Source } from './source/source.ts';
import { FUNCTIONS, findAll, type Node } from './source/syntax.ts';

/** Why an export that was chosen by default may not be the team's one function. */
export function doubtAbout(
  name: string,
  origin: Origin | undefined,
  trial: Trial | undefined,
  source: Source,
): string | undefined {
  const declared = declaredFunctions(source.tree);
  const chosen = functionAt(origin, source);
  const isChosen = ({ line }: Declared) => chosen !== undefined && origin?.line === line;
  const others = declared.filter((each) => !isChosen(each));
  if (origin?.isTheirs === false && others.some((other) => /^#?distance$/.test(other.name))) {
    return `It exports a function from ${origin.file}, and has a \`distance\` of its own.`;
  }
  if (name !== 'default') return undefined;
  if (trial?.gave === 'number') {
    const hasBoth = others.some(({ callee }) => callee === 'distance') && !wrapsDistance(chosen, source);
    return hasBoth ? 'It has a default export, and a `distance` that is another function.' : undefined;
  }
  const isComponent = declared.some((each) => isChosen(each) && /^[A-Z]/.test(each.name));
  const hasRival = others.some(({ looksLikeDistance }) => looksLikeDistance);
  return isComponent || hasRival ? 'Its default export gives no number for two texts.' : undefined;
}

/** An origin is only a line, which proves nothing if two functions start on it. */
function functionAt(origin: Origin | undefined, { file, tree }: Source): Node | undefined {
  const [first, ...rest] = findAll(tree, FUNCTIONS).filter(
    (node) => origin?.file === file && node.range().start.line + 1 === origin.line,
  );
  return rest.every((node) => node.range().end.index <= first.range().end.index) ? first : undefined;
}

/** Whether the default export is made from the file's `distance`, so that to check the one is to check the other. */
function wrapsDistance(chosen: Node | undefined, { tree }: Source): boolean {
  const statements = findAll(tree, ['export_statement']).filter((node) =>
    /^export\s+default\b/.test(node.text()),
  );
  return [...statements, ...(chosen ? [chosen] : [])].some((node) =>
    findAll(node, ['identifier']).some((name) => name.text() === 'distance'),
  );
}
