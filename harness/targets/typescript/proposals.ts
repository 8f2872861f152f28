import { distance } from '../../../ts-ref/library/index.ts';
import { commandLine } from '../../command-line.ts';
import { type Call, SHAPES, type Shape } from '../../operations/call.ts';
import { CannotCheck, type Problem } from '../../problem.ts';
import type { Export } from './programs/survey.ts';
import { type Declared, declaredFunctions } from './source/functions.ts';
import type { Source } from './source/source.ts';

export const MOST_PROPOSALS = 5;

export const isHeldToContract = ({ operation }: Call) => operation === 'distance' || operation === 'cutOff';

/** Says why a call cannot be made, and proposes others, starting with the names nearest to `wanted`. */
export function refuseCall(
  message: string,
  call: Call,
  source: Source,
  wanted = 'distance',
  exports: Export[] = [],
): CannotCheck {
  const declared = declaredFunctions(source.tree);
  const nearness = (name: string) =>
    distance(name.toLowerCase().slice(0, 99), wanted.toLowerCase().slice(0, 99));
  const fitting = declared.filter((each) => fits(each, call.shape));
  const likely = fitting.filter(
    (each) => (isHeldToContract(call) && each.looksLikeDistance) || nearness(each.name) < 3,
  );
  const proposals = [
    ...(likely.length > 0 ? likely : fitting.filter(({ callee }) => callee)).map((each) => ({
      name: each.name,
      problem: proposeCall(each, call, source),
    })),
    ...exports
      .filter(({ name, kind }) => kind === 'function' && !declared.some((each) => each.name === name))
      .filter(({ name }) => name !== 'default' && (likely.length === 0 || nearness(name) < 3))
      .map(({ name }) => ({
        name,
        problem: proposal(`${name}(${SHAPES[call.shape].join(', ')})`, call, source),
      })),
  ]
    .sort((one, other) => nearness(one.name) - nearness(other.name))
    .slice(0, MOST_PROPOSALS);
  const ending = proposals.length > 0 ? '' : ` No function here takes (${SHAPES[call.shape].join(', ')}).`;
  return new CannotCheck([
    { message: message + ending, location: { file: source.file } },
    ...proposals.map(({ problem }) => problem),
  ]);
}

export function fits({ parameters, looksLikeDistance }: Declared, shape: Shape): boolean {
  const required = parameters.filter(({ isOptional }) => !isOptional).length;
  const { length } = SHAPES[shape];
  const takesText = /^$|string|any|unknown/.test(parameters[0]?.type) && !parameters[0].name.startsWith('{');
  const mayTakeMax = required === 3 && /^(number)?$/.test(parameters[2].type);
  if (looksLikeDistance && (shape === 'pair' || shape === 'cutOff')) return required < 3 || mayTakeMax;
  return takesText && required <= length && parameters.length >= length;
}

export function proposeCall(declared: Declared, call: Call, source: Source): Problem {
  const { name, line, callee } = declared;
  const location = { file: source.file, line };
  if (callee === undefined) {
    return { message: `\`${name}\` is out of reach from the top of the file. Call what uses it.`, location };
  }
  return {
    ...proposal(`${callee}(${argumentsOf(declared, call.shape).join(', ')})`, call, source),
    location,
  };
}

function argumentsOf({ parameters }: Declared, shape: Shape): readonly string[] {
  if (shape === 'text' || shape === 'search') {
    const isListFirst = /\[]|Array/.test(parameters[0].type);
    return isListFirst ? SHAPES[shape].toReversed() : SHAPES[shape];
  }
  const texts = SHAPES.pair.map((name, index) =>
    /\[]|Array</.test(parameters[index].type) ? `[...${name}]` : name,
  );
  const takesMax = parameters.length > 2 && (shape === 'cutOff' || !parameters[2].isOptional);
  return takesMax ? [...texts, 'max'] : texts;
}

/** A comparison's command has other targets in it, of which nothing is known here. */
function proposal(expression: string, call: Call, { specifier, file }: Source): Problem {
  const command = commandLine(['check', '--ts', specifier, '--ts-call', expression]);
  return { message: `Try: ${isHeldToContract(call) ? command : expression}`, location: { file } };
}
