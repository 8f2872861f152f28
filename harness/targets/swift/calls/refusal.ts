import { quote } from 'shlex';
import { SHAPES } from '../../../operations/call.ts';
import type { Problem } from '../../../problem.ts';
import type { Project } from '../project.ts';
import type { Declaration } from '../syntax/outline.ts';
import type { Binding } from './bind.ts';
import { proposals } from './propose.ts';

/** Says why a call does not compile and, for a distance, proposes others. */
export function refusalOf(binding: Binding, error: string, own: Declaration[], project: Project): Problem[] {
  const { operation, shape, expression } = binding;
  const cause = /_editParityInteger|'Number\??'/.test(error) ? 'its result is not an integer' : error;
  const duty =
    operation === 'distance'
      ? 'It must make an integer from the Strings a and b.'
      : `It may use ${new Intl.ListFormat('en-GB').format(SHAPES[shape])}.`;
  const others = ['distance', 'cutOff'].includes(operation) ? proposals(own, project.given) : [];
  return [
    { message: `The call ${quote(expression)} does not compile: ${cause}. ${duty}` },
    ...others.filter(({ message }) => !message.endsWith(quote(expression))),
  ];
}
