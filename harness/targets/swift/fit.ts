import { BuildFailure } from '../../places/cache.ts';
import { CannotCheck } from '../../problem.ts';
import type { Binding } from './calls/bind.ts';
import { callFile } from './calls/glue.ts';
import { type CompileError, parseErrors, problemsIn } from './diagnostics.ts';
import { scriptOf } from './module.ts';
import { type Layout, type Project, unitNamed } from './project.ts';

/** A build that no other placing of the calls could mend. */
export class Misfit extends CannotCheck {
  readonly errors: CompileError[];
  readonly isInTheirFiles: boolean;

  constructor(cause: CannotCheck, errors: CompileError[], isInTheirFiles = false) {
    super(cause.problems);
    this.errors = errors;
    this.isInTheirFiles = isInTheirFiles;
  }
}

export interface Fitting {
  project: Project;
  /** For each call, the places to try it from. */
  choices: Binding[][];
  layOut(bindings: Binding[]): Layout;
  build(layout: Layout): Promise<unknown>;
  refuse(binding: Binding, error: string): CannotCheck;
}

/**
 * Builds a team's code with our glue. Only the compiler can tell which file is a script, or from where a call
 * sees all that it names, so a failed build is tried again, fitted to its complaints.
 */
export async function buildFitted(
  fitting: Fitting,
  tried = fitting.choices.map(() => [] as string[]),
  script?: string,
): Promise<{ layout: Layout; bindings: Binding[] }> {
  const { project, choices, layOut, build, refuse } = fitting;
  const bindings = choices.map((places, index) => places[tried[index].length]);
  const layout = { ...layOut(bindings), script };
  try {
    await build(layout);
    return { layout, bindings };
  } catch (failure) {
    if (!(failure instanceof BuildFailure)) throw failure;
    const errors = parseErrors(failure.output);
    const statement = errors.find(({ message }) => message.endsWith('not allowed at the top level'));
    const found =
      !scriptOf(layout).name && !project.manifest && statement && unitNamed(statement.name, project.checked);
    if (found) return buildFitted(fitting, tried, found.name);

    // Errors in their files come first: one in a call may only follow from them.
    const theirs = problemsIn(errors, project.units);
    if (theirs.length > 0) throw new Misfit(new CannotCheck(theirs), errors, true);
    const complaints = tried.map((earlier, index) => {
      const error = errors.find(({ name }) => name.endsWith(callFile(index)));
      return error ? [...earlier, error.message] : earlier;
    });
    if (complaints.every((all, index) => all === tried[index])) throw new Misfit(failure, errors);
    const spent = complaints.findIndex(({ length }, index) => length === choices[index].length);
    if (spent < 0) return buildFitted(fitting, complaints, script);
    const telling =
      complaints[spent].find((message) => !message.includes('inaccessible')) ?? complaints[spent][0];
    throw new Misfit(refuse(bindings[spent], telling), errors);
  }
}
