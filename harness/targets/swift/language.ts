import type { Language } from '../language.ts';

export const swift: Language = {
  key: 'swift',
  title: 'Swift',
  source: {
    argument: 'PATH',
    noun: 'a path',
    help: "a Swift file, an app's folder or a package; repeat it for more files of one module",
  },
  call: { flag: 'call', help: "how to call that Swift, such as 'Fuzzy.levenshtein(a, b)'" },
  hasManySources: true,
  runsOnHost: true,
  pathOf: (source) => source,
  caveat: (runtime) =>
    runtime.includes('macOS')
      ? undefined
      : "Swift ran on Linux, whose Foundation is not Apple's: folding and sorting may differ on a Mac or a phone.",
  build: async (code) => (await import('./index.ts')).buildSwift(code),
};
