import { quote } from 'shlex';
import type { Language } from '../language.ts';

export const command: Language = {
  key: 'command',
  title: 'Command',
  source: { argument: 'CMD', noun: 'a command', help: 'a program that speaks the protocol' },
  call: { flag: 'command-call', help: "the operation to ask it for, such as 'isMatch(a, b)'" },
  pathOf: () => undefined,
  rebase: (source, move) => (move('.') === '.' ? source : `cd ${quote(move('.'))} || exit; ${source}`),
  build: async (code) => (await import('./index.ts')).buildCommand(code),
};
