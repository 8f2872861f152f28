import type { Spec } from '../spec/spec.ts';
import type { LanguageKey } from './languages.ts';
import type { Code, Program } from './target.ts';

/** One kind of code that can be checked. */
export interface Language {
  key: LanguageKey;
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
  /** What to bear in mind when code that ran on this runtime is compared with another target. */
  caveat?(runtime: string): string | undefined;
  /** Import the builder here, so that `--help` stays quick. */
  build(code: Code, spec: Spec): Promise<Program>;
}
