/** The names that a call may use, by the shape that they give it. A request's fields come in this order. */
export const SHAPES = {
  search: ['query', 'candidates'],
  text: ['text'],
  cutOff: ['a', 'b', 'max'],
  pair: ['a', 'b'],
} as const;

export type Shape = keyof typeof SHAPES;

/** An expression over known names, which a target evaluates where the team's function lives. */
export interface Call {
  /** What requests name it by. `distance` and `cutOff` are held to the contract, and any other to a target. */
  operation: string;
  shape: Shape;
  /** Without one, the target finds the team's one function called `distance`, or says which to choose from. */
  expression?: string;
}

export const isHeldToContract = ({ operation }: Call) => operation === 'distance' || operation === 'cutOff';

const QUOTED = /"(?:[^"\\]|\\[^(])*"|'(?:[^'\\]|\\.)*'/g;
/** Not a member, a label, a key or a function of that name. */
const VALUE = /(?<![\w$]|(?<!\.)\.)[a-z]+(?![\w$:(])/g;
/** Those of an arrow function, or of a Swift closure. */
const PARAMETERS = /(?:\([^()]*\)|\w+)\s*=>|\{[\w\s,()]*\bin\b/g;

/** The first shape whose names the expression all uses. A name that is also a function's parameter counts last. */
export function shapeOf(expression: string): Shape | undefined {
  const code = expression.replace(QUOTED, '');
  const used = new Set(code.match(VALUE));
  const parameters = new Set(code.match(PARAMETERS)?.join(' ').match(/\w+/g));
  const shapes = (Object.keys(SHAPES) as Shape[]).filter((shape) =>
    SHAPES[shape].every((name) => used.has(name)),
  );
  return shapes.find((shape) => !SHAPES[shape].some((name) => parameters.has(name))) ?? shapes[0];
}
