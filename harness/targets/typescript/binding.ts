import { type Call, SHAPES } from '../../operations/call.ts';
import type { Bundle } from './build/bundle.ts';
import type { Origin } from './build/origins.ts';
import { GLUE_NAME, outerNames } from './glue.ts';
import type { Binding } from './programs/load.ts';
import type { Export, Findings, Thrown, Trial } from './programs/survey.ts';
import { refuseCall } from './proposals.ts';
import { type Declared, declaredFunctions } from './source/functions.ts';
import type { Source } from './source/source.ts';

/** A call as the glue is to have it, and what it may be bound to, best first. */
export interface Ways extends Call {
  bindings: Binding[];
}

export interface BoundCall extends Call {
  binding: Binding;
}

export function waysToCall(call: Call, index: number, source: Source): Ways {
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
  ways: Ways,
  index: number,
  findings: Findings,
  source: Source,
  bundle: Bundle,
): BoundCall {
  const {
    bindings: [preferred],
    ...call
  } = ways;
  const { exports, bindings, trials } = findings;
  // Top-level code that stops or stalls is for the check to report.
  if (!exports || !bindings) return { ...call, binding: preferred };
  const refuse = (message: string, wanted?: string) => refuseCall(message, call, source, wanted, exports);
  const [binding, trial] = [bindings[index], trials?.[index]];

  if ('expression' in preferred) {
    const opening = `The call \`${call.expression}\` cannot be made`;
    const unknown = outerNames(call, source).find((name) => !exports.some((each) => each.name === name));
    if (unknown) throw refuse(`${opening}: the top of this file has no \`${unknown}\`.`, unknown);
    if (!binding) throw refuse(`${opening}: its class is declared inside a function.`);
    const member = trial?.thrown && missingMember(trial.thrown, call.expression as string);
    if (member) throw refuse(`${opening}: ${trial.thrown?.message}.`, member);
  }
  if (!binding) throw refuse(describeMissing(source.exportName, exports), source.exportName);
  if (source.exportName === undefined && 'export' in binding) {
    const { position } = exports.find(({ name }) => name === binding.export) as Export;
    const doubt = doubtAbout(binding.export, position && bundle.origins.of(position), trial, source);
    if (doubt) throw refuse(`${doubt} Say which function to check.`);
  }
  return { ...call, binding };
}

/** Why an export that was chosen by default may not be the team's one function. */
function doubtAbout(
  name: string,
  origin: Origin | undefined,
  trial: Trial | undefined,
  source: Source,
): string | undefined {
  const declared = declaredFunctions(source.tree);
  const isChosen = ({ line }: Declared) => origin?.file === source.file && origin.line === line;
  const others = declared.filter((each) => !isChosen(each));
  if (origin?.isTheirs === false && others.some((other) => /^#?distance$/.test(other.name))) {
    return `It exports a function from ${origin.file}, and has a \`distance\` of its own.`;
  }
  if (name !== 'default' || !trial || trial.gave === 'number') return undefined;
  const isComponent = declared.some((each) => isChosen(each) && /^[A-Z]/.test(each.name));
  const hasRival = others.some(({ looksLikeDistance }) => looksLikeDistance);
  return isComponent || hasRival ? 'Its default export gives no number for two texts.' : undefined;
}

/** The name that was not there, if the expression itself failed on one, and not the code that it calls. */
function missingMember({ message, stack }: Thrown, expression: string): string | undefined {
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
