import type { Call } from '../../operations/call.ts';
import type { Location } from '../../problem.ts';
import type { Code, Program } from '../target.ts';
import { verifyCall, waysToCall } from './binding.ts';
import { type Bundle, bundleOf } from './build/bundle.ts';
import { parseCall, withGlue } from './glue.ts';
import { NODE_RUNTIME, nodeProgram } from './node.ts';
import type { Plan } from './programs/calls.ts';
import { declaredFunctions } from './source/functions.ts';
import { readSource, type Source } from './source/source.ts';
import { field, findAll } from './source/syntax.ts';
import { surveyBundle } from './survey.ts';

const SHIPPED_EXPORTS = ['DistanceError', 'SearchIndex', 'distanceWithin', 'graphemes'];

/** A team's own module, as `FILE[#export]` or `PACKAGE[#export]`. */
export async function buildTypeScript({ sources: [reference], calls }: Code): Promise<Program> {
  const source = await readSource(reference);
  const ways = calls.map((call, index) => ({ ...call, ...waysToCall(call, index, source) }));
  const glued = ways.map((way) => way.glued);
  const bundle = await bundleOf(source, withGlue(source, glued), source.isModule);
  const findings = await surveyBundle(bundle, ways, source.file);
  for (const [index, call] of calls.entries()) verifyCall(call, index, findings, source, bundle);

  const bound = ways.map((way, index) => ({
    ...way,
    binding: findings.bindings?.[index] ?? way.bindings[0],
  }));
  const plan: Plan = { bundle: bundle.path, calls: bound };
  const start = await nodeProgram('calls');
  const isShipped = SHIPPED_EXPORTS.every((shipped) =>
    findings.exports?.some(({ name }) => name === shipped),
  );
  return {
    files: [source.file],
    runtime: NODE_RUNTIME,
    calls: Object.fromEntries(
      bound.map(({ operation, binding, glued }) => {
        if ('expression' in binding)
          return [operation, { expression: glued.expression as string, location: locateCall(glued, source) }];
        const position = findings.exports?.find(({ name }) => name === binding.export)?.position;
        const origin = position && bundle.origins.of(position);
        return [
          operation,
          {
            expression: `${binding.export}(a, b)`,
            location: origin && { file: origin.file, line: origin.line },
          },
        ];
      }),
    ),
    notes: notesOn(bundle),
    start() {
      const connection = start(JSON.stringify(plan));
      const ended = connection.ended.then((ending) => ({
        ...ending,
        log: bundle.origins.translate(ending.log),
      }));
      return { ...connection, ended };
    },
    probe: isShipped ? undefined : async () => (await nodeProgram('probe'))(),
    locate: (log) => bundle.origins.locate(log),
  };
}

function locateCall({ expression = '' }: Call, source: Source): Location {
  const declared = declaredFunctions(source.tree);
  const names = findAll(parseCall(expression), ['call_expression']).map((call) =>
    field(call, 'function')?.text().split('.').at(-1),
  );
  return {
    file: source.file,
    line: names.flatMap((name) => declared.filter((each) => each.name === name))[0]?.line,
  };
}

function notesOn({ absent }: Bundle): string[] {
  const specifiers = [...new Set(absent.map(({ specifier }) => specifier))];
  if (specifiers.length === 0) return [];
  return [
    `Imports that cannot be loaded here were left out, and no call used them: ${specifiers.join(', ')}.`,
  ];
}
