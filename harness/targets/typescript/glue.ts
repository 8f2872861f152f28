import { transformSync } from 'esbuild';
import { type Call, SHAPES } from '../../operations/call.ts';
import { CannotCheck } from '../../problem.ts';
import { HOOKS } from './programs/load.ts';
import { refuseCall } from './proposals.ts';
import { freeNames } from './source/names.ts';
import type { Source } from './source/source.ts';
import { CLASSES, field, findAll, type Node, parseSource } from './source/syntax.ts';

/** The name of each function that evaluates an expression. */
export const GLUE_NAME = 'editParityCall';

/** The file's text, with the expressions added where they see all that it declares. Its lines keep their numbers. */
export function withGlue(source: Source, calls: Call[]): string {
  const insertions = calls.flatMap((call, index) => {
    if (call.expression === undefined) return [];
    const statement = statementOf(call, index, source);
    const body = classFor(call, source);
    return body
      ? { at: body.range().end.index - 1, text: `;static { ${statement} }` }
      : { at: source.text.length, text: `\n;${statement}` };
  });
  return insertions
    .sort((one, other) => other.at - one.at)
    .reduce(
      (text, insertion) => text.slice(0, insertion.at) + insertion.text + text.slice(insertion.at),
      source.text,
    );
}

/** The names in a call that only the module's exports can supply, as when it exports what it never declares. */
export function outerNames({ expression = '', shape }: Call, source: Source): string[] {
  const given: readonly string[] = [...SHAPES[shape], 'require', 'module', 'exports'];
  return freeNames(parseCall(expression)).filter(
    (name) => !given.includes(name) && !source.names.has(name) && !(name in globalThis),
  );
}

export const parseCall = (expression: string): Node => parseSource(`(${expression}\n)`);

function statementOf(call: Call, index: number, source: Source): string {
  const expression = onOneLine(call.expression as string);
  const keyword =
    findAll(parseCall(expression), ['await_expression']).length > 0 ? 'async function' : 'function';
  const evaluate = `${keyword} ${GLUE_NAME}(${SHAPES[call.shape]}) { return ${expression} }`;
  return `${HOOKS}.makers[${index}] = ({ ${outerNames(call, source)} }) => ${evaluate};`;
}

/** Plain JavaScript, whatever the file's language. A private name parses only inside a class that declares it. */
function onOneLine(expression: string): string {
  const fields = privateNames(expression).map((name) => `${name};`);
  try {
    const { code } = transformSync(
      `class C { ${fields.join('')} async call() { return [${expression}\n] } }`,
      {
        loader: 'ts',
        minifyWhitespace: true,
        supported: { 'template-literal': false },
      },
    );
    const list = code.slice(code.indexOf('return[') + 'return['.length, code.lastIndexOf(']'));
    return `(${list})`;
  } catch (error) {
    const [{ text }] = (error as { errors: { text: string }[] }).errors;
    throw new CannotCheck(`The call \`${expression}\` is not one TypeScript expression: ${text}.`);
  }
}

/** The body of the class whose private names a call uses, if it uses any. */
function classFor(call: Call, source: Source): Node | undefined {
  const expression = call.expression as string;
  const names = privateNames(expression);
  if (names.length === 0) return undefined;
  const owners = findAll(source.tree, CLASSES).filter((owner) => {
    const members = field(owner, 'body')?.children() ?? [];
    return names.every((name) => members.some((member) => field(member, 'name')?.text() === name));
  });
  const used = freeNames(parseCall(expression));
  const chosen =
    owners.length > 1 ? owners.filter((owner) => used.includes(field(owner, 'name')?.text() ?? '')) : owners;
  if (chosen.length === 1) return field(chosen[0], 'body');
  const cause =
    owners.length === 0 ? 'no one class here declares' : 'it must name one of the classes that declare';
  throw refuseCall(
    `The call \`${expression}\` cannot be made: ${cause} ${names.join(' and ')}.`,
    call,
    source,
    names[0],
  );
}

function privateNames(expression: string): string[] {
  return [
    ...new Set(findAll(parseCall(expression), ['private_property_identifier']).map((name) => name.text())),
  ];
}
