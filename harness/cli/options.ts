import { type Command, Option } from 'commander';
import { DEFAULT_RUNS, DEFAULT_SEED } from '../hold/options.ts';
import { fileReports } from '../reports/index.ts';
import { LANGUAGES } from '../targets/languages.ts';

export interface Group {
  heading: string;
  options: Record<string, string>;
}

export const DEFAULT_RUNNER = 'macos-26';

export const WHAT: Group = {
  heading: 'What to check:',
  options: {
    ...Object.fromEntries(
      Object.entries(LANGUAGES).flatMap(([key, { source, call }]) => [
        [`--${key} <${source.argument}>`, source.help],
        [`--${call.flag} <EXPR>`, call.help],
      ]),
    ),
    '--error <THEIRS=KIND>': 'read their error as inputLimit or workLimit; repeatable',
    '--host <DEST>': 'build and run Swift there over SSH, such as user@mac',
    '--no-host': 'run Swift here, whatever the settings say',
  },
};

export const DATA: Group = {
  heading: 'Your data, as lines, a CSV or TSV column, or a JSON list:',
  options: {
    '--data <FILE[#column]>': 'the texts that are searched, such as product names',
    '--queries <FILE[#column]>': 'what people search for',
  },
};

export const ACCEPT: Group = {
  heading: 'Options:',
  options: { '--accept': "record the comparisons' differences as known, so that only others fail" },
};

export const WAIVERS: Group = {
  heading: 'Waivers:',
  options: {
    '--limits': 'hold the code to the limits, whatever the settings say',
    '--no-limits': 'let the code answer what the contract refuses',
    '--allow-drift': "pass mismatches that the runtime's own Unicode version explains",
    '--no-allow-drift': 'fail on drift, whatever the settings say',
  },
};

export const SPEC: Group = {
  heading: 'Options:',
  options: { '--spec <DIR>': 'the spec folder (default: the nearest one, or else the shipped one)' },
};

export const CHOICES: Group = {
  heading: 'The contract, where there is no spec folder yet:',
  options: {
    '--metric <NAME>': 'levenshtein, or osa, where a swap of neighbours is one edit',
    '--unit <NAME>': 'what counts as a character: grapheme, scalar or utf16',
  },
};

export const HOW: Group = {
  heading: 'Options:',
  options: {
    '--suite <NAME>': 'run only this suite, or a part of one such as laws/symmetry; repeatable',
    '--seed <N>': `the seed of the random cases (default: ${DEFAULT_SEED})`,
    '--runs <N>': `cases from each random generator (default: ${DEFAULT_RUNS})`,
    '--save': 'add each shrunk failure to the fixtures',
  },
};

export const REPORTS: Group = {
  heading: 'Reports, written whatever the verdict:',
  options: Object.fromEntries(fileReports.map(({ name, description }) => [`--${name} <FILE>`, description])),
};

export const INIT: Group = {
  heading: 'The gate:',
  options: {
    '--compare <NAME>': 'hold the calls to each other under this name, and not to the contract',
    '--runner <LABEL>': `the runner's label, or several with commas (default: ${DEFAULT_RUNNER})`,
    '--from <SOURCE>':
      'a git URL, or a tarball by URL or in the repository (default: where this copy came from)',
  },
};

/** Every value is kept, so that flags.ts can refuse a repeat that commander would drop. */
export function addOptions(command: Command, ...groups: Group[]): Command {
  for (const { heading, options } of groups) {
    for (const [flags, description] of Object.entries(options)) {
      const option = new Option(flags, description).helpGroup(heading);
      if (option.required) option.argParser((value, values: string[]) => [...(values || []), value]);
      command.addOption(option);
    }
  }
  return command;
}
