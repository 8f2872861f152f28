import { command } from './command/language.ts';
import type { Language } from './language.ts';
import { swift } from './swift/language.ts';
import { typescript } from './typescript/language.ts';

export const LANGUAGES: Record<string, Language> = { swift, ts: typescript, command };
