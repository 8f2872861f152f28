import { distance } from '../../../ts-ref/library/index.ts';
import { commandLine } from '../../command-line.ts';
import { type Call, isHeldToContract, SHAPES, type Shape } from '../../operations/call.ts';
import {
  type CannotCheck,
  describeLocation,
  type Location,
  NoSuchFunction,
  type Problem,
} from '../../problem.ts';
import { counted } from '../../text/words.ts';
import type { Export } from './programs/survey.ts';
import { type Declared, declaredFunctions } from './source/functions.ts';
import type { Source } from './source/source.ts';

/** A command, or in a comparison a call, or else why there is none. */
interface Proposal {
  text: string;
  location: Location;
}

const MOST_PROPOSALS = 8;
const CUT_OFF_NAME = /^(max|k$)|limit|bound|threshold|cut.?off/i;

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
      proposal: proposeCall(each, call, source),
    })),
    ...exports
      .filter(({ name, kind }) => kind === 'function' && !declared.some((each) => each.name === name))
      .filter(({ name }) => name !== 'default' && (likely.length === 0 || nearness(name) < 3))
      .map(({ name }) => ({
        name,
        proposal: proposalOf(`${name}(${SHAPES[call.shape].join(', ')})`, call, source),
      })),
  ].sort((one, other) => nearness(one.name) - nearness(other.name));
  const ending = proposals.length > 0 ? '' : ` No function here takes (${SHAPES[call.shape].join(', ')}).`;
  return refusal(
    { message: message + ending, location: { file: source.file } },
    proposals.map(({ proposal }) => proposal),
  );
}

/** One error, with each proposal on a line of its own so that it can be copied whole. */
export function refusal({ message, location }: Problem, proposals: Proposal[]): CannotCheck {
  const shown = proposals
    .slice(0, MOST_PROPOSALS)
    .map((each) => `${describeLocation(each.location)}\n  ${each.text}`);
  const omitted = proposals.length - shown.length;
  const more = omitted > 0 ? [`… ${counted(omitted, 'more function')}`] : [];
  return new NoSuchFunction([{ message: [message, ...shown, ...more].join('\n'), location }]);
}

export function fits({ parameters, looksLikeDistance }: Declared, shape: Shape): boolean {
  const required = parameters.filter(({ isOptional }) => !isOptional).length;
  const { length } = SHAPES[shape];
  const takesText = /^$|string|any|unknown/.test(parameters[0]?.type) && !parameters[0].name.startsWith('{');
  const mayTakeMax = required === 3 && /^(number)?$/.test(parameters[2].type);
  if (looksLikeDistance && (shape === 'pair' || shape === 'cutOff')) return required < 3 || mayTakeMax;
  return takesText && required <= length && parameters.length >= length;
}

export function proposeCall(declared: Declared, call: Call, source: Source): Proposal {
  const { name, line, callee } = declared;
  const location = { file: source.file, line };
  if (callee === undefined) {
    return { text: `\`${name}\` is out of reach from the top of the file. Call what uses it.`, location };
  }
  return {
    ...proposalOf(`${callee}(${argumentsOf(declared, call).join(', ')})`, call, source),
    location,
  };
}

function argumentsOf({ parameters }: Declared, call: Call): readonly string[] {
  const { shape } = call;
  if (shape === 'text' || shape === 'search') {
    const isListFirst = /\[]|Array/.test(parameters[0].type);
    return isListFirst ? SHAPES[shape].toReversed() : SHAPES[shape];
  }
  const texts = SHAPES.pair.map((name, index) =>
    /\[]|Array</.test(parameters[index].type) ? `[...${name}]` : name,
  );
  const third = parameters.at(2);
  // Left to its default, a cut-off would fail the contract on every pair that is further apart.
  const isCutOff = third && isHeldToContract(call) && CUT_OFF_NAME.test(third.name);
  const takesMax = third && (shape === 'cutOff' || !third.isOptional || isCutOff);
  return takesMax ? [...texts, 'max'] : texts;
}

/** A comparison's command has other targets in it, of which nothing is known here. */
function proposalOf(expression: string, call: Call, { specifier, file }: Source): Proposal {
  const command = commandLine(['check', '--ts', specifier, '--ts-call', expression]);
  return { text: isHeldToContract(call) ? command : expression, location: { file } };
}
