import { checkObject, switchOption } from '../arguments.ts';
import { type Limits, resolveLimits } from '../limits.ts';

/** Each is on by default. */
export interface Steps {
  /** Full- and half-width forms become the ordinary ones. */
  foldWidth: boolean;
  /** Unicode's full case folding: `ß` becomes `ss`. */
  foldCase: boolean;
  /** Only the marks that the contract calls accents, never vowels or tones of other scripts. */
  removeAccents: boolean;
  /** The contract's replacements, for what people cannot see or do not type. */
  foldVariants: boolean;
}

export interface PreprocessOptions {
  steps?: Partial<Steps>;
  limits?: Partial<Limits>;
}

export interface Settings extends Steps {
  limits: Limits;
}

export function resolveSettings(options: PreprocessOptions = {}): Settings {
  checkObject('options', options);
  const { steps = {}, limits } = options;
  checkObject('steps', steps);
  return {
    foldWidth: switchOption('steps.foldWidth', steps.foldWidth),
    foldCase: switchOption('steps.foldCase', steps.foldCase),
    removeAccents: switchOption('steps.removeAccents', steps.removeAccents),
    foldVariants: switchOption('steps.foldVariants', steps.foldVariants),
    limits: resolveLimits(limits),
  };
}
