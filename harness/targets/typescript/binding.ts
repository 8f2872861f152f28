import { type Call, SHAPES } from '../../operations/call.ts';
import type { Bundle } from './build/bundle.ts';
import { GLUE_NAME, outerNames } from './glue.ts';
import type { Binding } from './programs/load.ts';
import type { Export, Findings, Thrown } from './programs/survey.ts';
import { refuseCall } from './proposals.ts';
import { declaredFunctions } from './source/functions.ts';
import type { Source } from './source/source.ts';

/** The ways to make a call, best first, and the call as the glue is to have it. */
export function waysToCall(call: Call, index: number, source: Source): { glued: Call; bindings: Binding[] } {
  if (call.expression !== undefined) return { glued: call, bindings: [{ expression: index }] };
  if (source.exportName !== undefined) return { glued: call, bindings: [{ export: source.exportName }] };
  const exported = [{ export: 'distance' }, { export: 'default' }];
  if (!declaredFunctions(source.tree).some(({ callee }) => callee === 'distance')) {
    return { glued: call, bindings: exported };
  }
  const glued = { ...call, expression: `distance(${SHAPES[call.shape].join(', ')})` };
  return { glued, bindings: [...exported, { expression: index }] };
}

/** Throws, with proposals, unless the survey shows that a call reaches the function that the team means. */
export function verifyCall(
  call: Call,
  index: number,
  findings: Findings,
  source: Source,
  bundle: Bundle,
): void {
  const { exports, bindings, trials } = findings;
  // Top-level code that stops or stalls is for the check to report.
  if (!exports || !bindings) return;
  const refuse = (message: string, wanted?: string) => refuseCall(message, call, source, wanted, exports);
  const [binding, trial] = [bindings[index], trials?.[index]];

  if (call.expression !== undefined) {
    const opening = `The call \`${call.expression}\` cannot be made`;
    const unknown = outerNames(call, source).find((name) => !exports.some((each) => each.name === name));
    if (unknown) throw refuse(`${opening}: the top of this file has no \`${unknown}\`.`, unknown);
    if (!binding) throw refuse(`${opening}: its class is declared inside a function.`);
    const member = trial?.thrown && missingMember(trial.thrown, call.expression);
    if (member) throw refuse(`${opening}: ${trial.thrown?.message}.`, member);
    return;
  }
  if (!binding) throw refuse(describeMissing(source.exportName, exports), source.exportName);
  if (source.exportName !== undefined || !('export' in binding)) return;

  const { position } = exports.find(({ name }) => name === binding.export) as Export;
  const origin = position && bundle.origins.of(position);
  const declared = declaredFunctions(source.tree);
  const others = declared.filter(({ line }) => origin?.file !== source.file || origin.line !== line);
  if (origin?.isTheirs === false && others.some(({ name }) => /^#?distance$/.test(name))) {
    throw refuse(
      `It exports a function from ${origin.file}, and has a \`distance\` of its own. Say which to check.`,
    );
  }
  if (binding.export !== 'default' || !trial || trial.gave === 'number') return;
  const isComponent = declared.some((each) => !others.includes(each) && /^[A-Z]/.test(each.name));
  if (isComponent || others.some(({ looksLikeDistance }) => looksLikeDistance)) {
    throw refuse('Its default export gives no number for two texts. Say which function to check.');
  }
}

/** The name that was not there, if the expression itself failed on one, and not the code that it calls. */
function missingMember({ message, stack }: Thrown, expression: string): string | undefined {
  const [, className] = /^Class constructor (\S+) cannot be invoked/.exec(message) ?? [];
  if (className && expression.includes(`${className}(`)) return className;
  if (!/^\s+at .*/m.exec(stack)?.[0].includes(GLUE_NAME)) return undefined;
  const [, name] = /([\w$#]+) is not (?:a function|a constructor|defined)/.exec(message) ?? [];
  const [, read] = /of undefined \(reading '(\w+)'\)|$^/.exec(message) ?? [];
  // After a call or a subscript, `undefined` may be an honest answer to the sample.
  const isPath = read && new RegExp(`(?<![\\w$.])[\\w$]+(\\.[\\w$#]+)+\\.${read}\\b`).test(expression);
  return name ?? (isPath ? read : /private member (#\w+)/.exec(message)?.[1]);
}

function describeMissing(name: string | undefined, exports: Export[]): string {
  const isClass = exports.some((each) => each.name === (name ?? 'default') && each.kind === 'class');
  if (isClass) return `Its ${name ? `export \`${name}\`` : 'default export'} is a class, not a function.`;
  return name ? `It exports no function \`${name}\`.` : 'It has no function `distance`, and no default one.';
}
