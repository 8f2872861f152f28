import { isHeldToContract } from '../../operations/call.ts';
import type { Code, Program } from '../target.ts';
import { bindCall, withBindings } from './binding.ts';
import { bundleOf } from './build/bundle.ts';
import { findEntry } from './build/entry.ts';
import { withGlue } from './glue.ts';
import { exportedLibrary, isLibraryCall } from './library.ts';
import { refuseOtherLanguage, refuseReference } from './no-module.ts';
import { NODE_RUNTIME, nodeProgram, serverOf } from './node.ts';
import { differencesFromSite } from './notes.ts';
import { traceCalls } from './reach/calls.ts';
import { markConditions } from './reach/conditions.ts';
import { readCoverage } from './reach/coverage.ts';
import { literalsOf } from './reach/literals.ts';
import { scratchFolder } from './scratch.ts';
import { readSource } from './source/source.ts';
import { refuseNeeds, surveyBundle } from './survey.ts';

const EARLIER_LIBRARY =
  'This is an earlier version of the library, so only its distance was checked. Update it to have the rest checked too.';

/** A team's own module, as `FILE[#export]` or `PACKAGE[#export]`. */
export async function buildTypeScript({ sources: [reference], calls: asked }: Code): Promise<Program> {
  const entry = await findEntry(reference);
  if (!entry) throw refuseReference(reference);
  refuseOtherLanguage(entry);
  const source = readSource(entry);
  const unbound = asked.map((call, index) => withBindings(call, index, source));
  const bundle = await bundleOf(source, withGlue(source, unbound), source.isModule);
  const findings = await surveyBundle(bundle, unbound, source.file);
  const { exports = [] } = findings;
  const bound = unbound.map((call, index) => bindCall(call, index, findings, source, bundle));
  // Only now, since what a component needs is beside the point if it is not the function that is meant.
  refuseNeeds(findings, bundle, source.file);
  const calls = traceCalls(bound, exports, source, bundle);
  const reaches = calls.map(({ reach }) => reach);

  // The shipped library takes nothing from the runtime's Unicode, so nothing that it does is drift.
  const held = calls.filter(isHeldToContract);
  const isLibrary =
    held.length > 0 && held.every((call) => isLibraryCall(call.expression, call.location.file));
  const library = isLibrary ? exportedLibrary(exports, bundle) : undefined;
  const unmarked = markConditions(bundle, isLibrary ? [] : held.map(({ reach }) => reach));
  const start = await serverOf(library === 'current' ? 'library' : 'calls', bundle, bound, unmarked);
  const program: Program = {
    files: [source.file],
    runtime: NODE_RUNTIME,
    calls: Object.fromEntries(
      calls.map(({ operation, expression, location }) => [operation, { expression, location }]),
    ),
    notes: [...differencesFromSite(bundle, reaches), ...(library === 'earlier' ? [EARLIER_LIBRARY] : [])],
    start: () => start(),
    locate: (log) => bundle.origins.locate(log),
  };
  if (isLibrary) return program;

  const counts = scratchFolder();
  return {
    ...program,
    start: () => start(counts),
    probe: async () => (await nodeProgram('probe'))(),
    literals: literalsOf(reaches),
    coverage: async () => readCoverage(counts, calls, bundle, unmarked),
  };
}
