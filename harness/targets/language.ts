import type { Spec } from '../spec/spec.ts';
import type { Code, Program } from './target.ts';

/** One kind of code that can be checked. Its name is its flag, and its key in the settings. */
export interface Language {
  /** The name of a target that was given by flags. */
  title: string;
  /** For `--help`: the flag's argument, what a message calls that, and what it takes. */
  source: { argument: string; noun: string; help: string };
  /** The flag that gives its call, and its help. */
  call: { flag: string; help: string };
  hasManySources?: boolean;
  runsOnHost?: boolean;
  /** The file or folder that a source names, if it names one, when it is read in `folder`. */
  pathOf(source: string, folder: string): string | undefined;
  /** A source that was given in another folder, which `move` leads to. The default moves its path. */
  rebase?(source: string, move: (path: string) => string): string;
  /** Import the builder here, so that `--help` stays quick. */
  build(code: Code, spec: Spec): Promise<Program>;
}
