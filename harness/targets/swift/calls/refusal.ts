import { quote } from 'shlex';
import { isHeldToContract, SHAPES } from '../../../operations/call.ts';
import { CannotCheck, describeLocation } from '../../../problem.ts';
import { locationIn } from '../project.ts';
import type { Reading } from '../reading.ts';
import { lineAt } from '../syntax/directives.ts';
import { namesCalledIn, type Placed } from './glue.ts';
import { proposals } from './propose.ts';

/** What is known of the code before any call is bound. */
export type Declared = Pick<Reading, 'own' | 'project' | 'skipped'>;

/** One error: why the call cannot be made, then a line for each way on. */
export const refusal = (reason: string, call: Placed, code: Declared) =>
  new CannotCheck([reason, ...alternativesTo(call, code)].join('\n'));

export function describeCompileError({ operation, shape, expression }: Placed, error: string): string {
  const cause = /_editParityInteger|'Number\??'/.test(error) ? 'its result is not an integer' : error;
  const duty =
    operation === 'distance'
      ? 'It must make an integer from the Strings a and b.'
      : `It may use ${new Intl.ListFormat('en-GB').format(SHAPES[shape])}.`;
  return `The call ${quote(expression)} does not compile: ${cause}. ${duty}`;
}

export function alternativesTo(call: Placed, { own, project, skipped }: Declared): string[] {
  const commands = isHeldToContract(call) ? proposals(own, project.given) : [];
  return [
    ...uncompiled(call.expression, skipped),
    ...(commands.length > 0 ? ['These look like an edit distance:'] : []),
    ...commands.map((command) => `  ${command}`),
  ];
}

/** Where a function that this expression calls is declared only for another platform. */
function uncompiled(expression: string, skipped: Declared['skipped']): string[] {
  const names = namesCalledIn(expression);
  return skipped.flatMap(({ unit, start, end }) =>
    [...unit.source.slice(start, end).matchAll(/\bfunc\s+(\w+)/g)]
      .filter(([, name]) => names.includes(name))
      .map(({ 1: name, index }) => {
        const location = describeLocation(locationIn(unit, lineAt(unit.source, start + index)));
        return `The ${name} at ${location} is in an #if branch that is not compiled here. --host builds on a Mac, for macOS.`;
      }),
  );
}
