import { checkText } from './arguments.ts';
import { PREPROCESSING_VERSION } from './generated/contract.ts';
import { inputLimitError } from './limits.ts';
import { prepare } from './preprocessing/prepare.ts';
import { type PreprocessOptions, resolveSettings } from './preprocessing/settings.ts';

export interface Preprocessed {
  /** Folded, and in Normalization Form C. */
  text: string;
  original: string;
  /** Store it beside `text`: texts of different versions may not compare as they should. */
  version: number;
}

/**
 * Folds width and case and removes accents, in the same way in every locale.
 *
 * @example preprocess('Straße Ｃafé').text // 'strasse cafe'
 * @throws {DistanceError} if the text is over an input limit, before or after.
 */
export function preprocess(text: string, options?: PreprocessOptions): Preprocessed {
  const settings = resolveSettings(options);
  checkText('text', text);
  const prepared = prepare(text, settings);
  if (typeof prepared === 'string') return { text: prepared, original: text, version: PREPROCESSING_VERSION };
  const subject = prepared.isFolded ? '`text`, once preprocessed,' : '`text`';
  throw inputLimitError(subject, prepared.limit, settings.limits);
}
