import { SHAPES } from '../../../operations/call.ts';
import type { Location } from '../../../problem.ts';
import type { BoundCall } from '../binding.ts';
import type { Bundle } from '../build/bundle.ts';
import { outerNames } from '../glue.ts';
import type { Export } from '../programs/survey.ts';
import type { Source } from '../source/source.ts';
import { field, findAll, type Node } from '../source/syntax.ts';
import type { Reach } from './reach.ts';
import { TheirCode } from './their-code.ts';

export interface TracedCall extends BoundCall {
  expression: string;
  /** Of the function that it calls first. */
  location: Location;
  glue?: Node;
  reach: Reach;
}

/** Follows each call into the team's code. */
export function traceCalls(
  calls: BoundCall[],
  exports: Export[],
  source: Source,
  bundle: Bundle,
): TracedCall[] {
  const code = new TheirCode(bundle, source);
  return calls.map((call) => {
    const { binding, shape } = call;
    const names = 'export' in binding ? [binding.export] : outerNames(call, source);
    const positions = names.flatMap((name) => exports.find((each) => each.name === name)?.position ?? []);
    const glue = 'expression' in binding ? code.glue(binding.expression) : undefined;
    const starts = [glue, ...positions.map((position) => code.functionAt(position))].filter((node) => !!node);
    const reach = code.reach(starts, names);

    const origins = [
      ...calleesOf(glue)
        .flatMap((name) => reach.used.get(name) ?? [])
        .map((node) => code.originOf(node)),
      ...positions.map((position) => bundle.origins.of(position)),
    ];
    const origin = origins.find((each) => !!each);
    const location = origin ? { file: origin.file, line: origin.line } : { file: source.file };
    const expression =
      'export' in binding ? `${binding.export}(${SHAPES[shape].join(', ')})` : String(call.expression);
    return { ...call, expression, location, glue, reach };
  });
}

/** Outermost first. */
function calleesOf(glue: Node | undefined): string[] {
  return (glue ? findAll(glue, ['call_expression']) : []).map((call) => {
    const callee = field(call, 'function');
    const member = field(callee, 'property');
    return member ? `.${member.text()}` : String(callee?.text());
  });
}
