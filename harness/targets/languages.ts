import { command } from './command/language.ts';
import type { Language } from './language.ts';
import { swift } from './swift/language.ts';
import { typescript } from './typescript/language.ts';

const REGISTERED = { swift, ts: typescript, command };

/** A language's flag, and its key in the settings. */
export type LanguageKey = keyof typeof REGISTERED;

export const LANGUAGES: Record<string, Language> = REGISTERED;
