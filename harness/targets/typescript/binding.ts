import { type Call, isHeldToContract, SHAPES } from '../../operations/call.ts';
import type { Bundle } from './build/bundle.ts';
import { doubtAbout } from './doubt.ts';
import { GLUE_NAME, outerNames, parseCall } from './glue.ts';
import type { Binding } from './programs/load.ts';
import type { CaughtError, Export, Findings } from './programs/survey.ts';
import { refuseCall } from './proposals.ts';
import { declaredFunctions } from './source/functions.ts';
import { freeNames } from './source/names.ts';
import type { Source } from './source/source.ts';

/** A call as the glue is to have it, and what it may be bound to, best first. */
export interface UnboundCall extends Call {
  bindings: Binding[];
}

export interface BoundCall extends Call {
  binding: Binding;
}

export function withBindings(call: Call, index: number, source: Source): UnboundCall {
  if (call.expression !== undefined) return { ...call, bindings: [{ expression: index }] };
  if (source.exportName !== undefined) return { ...call, bindings: [{ export: source.exportName }] };
  const exported = [{ export: 'distance' }, { export: 'default' }];
  if (!declaredFunctions(source.tree).some(({ callee }) => callee === 'distance'))
    return { ...call, bindings: exported };
  const expression = `distance(${SHAPES[call.shape].join(', ')})`;
  return { ...call, expression, bindings: [...exported, { expression: index }] };
}

/** Throws, with proposals, unless the survey shows that a call reaches the function that the team means. */
export function bindCall(
  unbound: UnboundCall,
  index: number,
  findings: Findings,
  source: Source,
  bundle: Bundle,
): BoundCall {
  const {
    bindings: [preferred],
    ...call
  } = unbound;
  const { exports, bindings, trials } = findings;
  // Top-level code that stops or stalls is for the check to report.
  if (!exports || !bindings) return { ...call, binding: preferred };
  const refuse = (message: string, wanted?: string) => refuseCall(message, call, source, wanted, exports);
  const [binding, trial] = [bindings[index], trials?.[index]];

  if ('expression' in preferred) {
    const opening = `The call \`${call.expression}\` cannot be made`;
    const unknown = outerNames(call, source).find((name) => !exports.some((each) => each.name === name));
    if (unknown) throw refuse(`${opening}: the top of this file has no \`${unknown}\`.`, unknown);
    const used = freeNames(parseCall(call.expression as string));
    if (isHeldToContract(call) && !SHAPES.pair.every((name) => used.includes(name)))
      throw refuse(`The call \`${call.expression}\` must use both texts, \`a\` and \`b\`.`, used[0]);
    if (!binding) throw refuse(`${opening}: its class is declared inside a function.`);
    const member = trial?.thrown && missingMember(trial.thrown, call.expression as string);
    if (member) throw refuse(`${opening}: ${trial.thrown?.message}.`, member);
  }
  if (!binding) throw refuse(describeMissing(source.exportName, exports), source.exportName);
  if (source.exportName === undefined && 'export' in binding) {
    const position = exports.find(({ name }) => name === binding.export)?.position;
    const doubt = doubtAbout(binding.export, position && bundle.origins.of(position), trial, source);
    if (doubt) throw refuse(`${doubt} Say which function to check.`);
  }
  return { ...call, binding };
}

/** The name that was not there, if the expression itself failed on one, and not the code that it calls. */
function missingMember({ message, stack }: CaughtError, expression: string): string | undefined {
  const [, className] = /^Class constructor (\S+) cannot be invoked/.exec(message) ?? [];
  if (className && expression.includes(`${className}(`)) return className;
  // The bundler's helpers start with two underscores.
  if (!/^\s+at (?!__).*/m.exec(stack)?.[0].includes(GLUE_NAME)) return undefined;
  const [, name] = /([\w$#]+) is not (?:a function|a constructor|defined)/.exec(message) ?? [];
  const [, read] = /of undefined \(reading '(\w+)'\)/.exec(message) ?? [];
  // After a call or a subscript, `undefined` may be an honest answer to the sample.
  const isPath = read && new RegExp(`(?<![\\w$.])[\\w$]+(\\.[\\w$#]+)+\\.${read}\\b`).test(expression);
  const isWrongReceiver = /^Receiver must be|private (member|field|method)/.test(message);
  const privateName = isWrongReceiver ? /#[\w$]+/.exec(expression)?.[0] : undefined;
  return name ?? (isPath ? read : privateName);
}

function describeMissing(name: string | undefined, exports: Export[]): string {
  const isClass = exports.some((each) => each.name === (name ?? 'default') && each.kind === 'class');
  if (isClass) return `Its ${name ? `export \`${name}\`` : 'default export'} is a class, not a function.`;
  return name ? `It exports no function \`${name}\`.` : 'It has no function `distance`, and no default one.';
}
