import { command } from './command/language.ts';
import type { Language } from './language.ts';
import { swift } from './swift/language.ts';
import { typescript } from './typescript/language.ts';

export const LANGUAGES: Record<string, Language> = { swift, ts: typescript, command };

/** A language's flag, and its key in the settings. */
export const keyOf = (language: Language) =>
  Object.keys(LANGUAGES).find((key) => LANGUAGES[key] === language) as string;
