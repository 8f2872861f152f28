import { readFileSync } from 'node:fs';
import { Command, CommanderError, Option, type OptionValues } from 'commander';
import { packagePath } from '../package-root.ts';
import { COMPARE_HELP, checkHelp, EXPLAIN_HELP, PROGRAM_HELP } from './help.ts';
import { ACCEPT, addOptions, CHOICES, DATA, HOW, INIT, REPORTS, SPEC, WAIVERS, WHAT } from './options.ts';
import { printProblems, problemsOf } from './output.ts';

type Action = (flags: OptionValues, args: string[]) => number | Promise<number>;

/** Runs a command line and gives its exit status. A command's code is loaded only when it runs. */
export async function run(args: string[]): Promise<number> {
  let status = 2;
  const lazily = (load: () => Promise<Action>) =>
    async function (this: Command) {
      status = await (await load())(this.opts(), this.args);
    };

  const { version, description } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
  const program = new Command('edit-parity')
    .description(description)
    .version(version)
    .enablePositionalOptions()
    .addHelpText('after', PROGRAM_HELP)
    .configureOutput({ outputError: () => {} })
    .exitOverride();

  const compare = addOptions(program.command('compare'), WHAT, DATA, SPEC, REPORTS)
    .description('hold your app and your site to each other, on your own functions and data')
    .addHelpText('after', COMPARE_HELP)
    .allowExcessArguments()
    .action(lazily(async () => (await import('./commands/check.ts')).compareCommand));

  const check = addOptions(program.command('check'), WHAT, DATA, CHOICES, WAIVERS, SPEC, HOW, ACCEPT, REPORTS)
    .description('hold code to the contract, and run the comparisons in the settings')
    .addHelpText('after', await checkHelp(args))
    .allowExcessArguments()
    .action(lazily(async () => (await import('./commands/check.ts')).checkCommand));

  addOptions(program.command('explain'), WHAT, CHOICES, WAIVERS, SPEC)
    .description("show one pair's characters, its edits and everyone's answer")
    .usage('[options] A B')
    .argument('<texts...>')
    .option('--request', "take an operation's name and its protocol fields instead of A and B")
    .addHelpText('after', EXPLAIN_HELP)
    .action(lazily(async () => (await import('./commands/explain.ts')).explainCommand));

  addOptions(program.command('spec'), SPEC)
    .description('regenerate all that follows from the contract and the fixtures')
    .option('--check', 'write nothing, and exit with 1 if a generated file is stale')
    .action(lazily(async () => (await import('./commands/spec.ts')).specCommand));

  addOptions(program.command('bundle'), SPEC)
    .description('write a library here as one file: edit-distance.swift or edit-distance.ts')
    .addOption(
      new Option('--language <name>', 'which library').choices(['swift', 'typescript']).default('swift'),
    )
    .option('--no-tests', 'leave the fixtures out of the Swift file: the form to drop into an app')
    .action(lazily(async () => (await import('./commands/bundle.ts')).bundleCommand));

  addOptions(program.command('init'), WHAT, DATA, CHOICES, WAIVERS, INIT)
    .description('write a spec folder and a GitHub workflow into your repository, overwriting nothing')
    .action(lazily(async () => (await import('./commands/init.ts')).initCommand));

  try {
    await program.parseAsync(args, { from: 'user' });
    return status;
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return 0;
    if (error instanceof CommanderError && error.code === 'commander.help') return 2;
    // Even a mistyped `check` must not leave an earlier run's reports standing.
    const reporting = [check, compare].find((command) => command.name() === args[0]);
    if (reporting) return (await import('./commands/check.ts')).refuseCheck(reporting.opts(), error);
    printProblems(problemsOf(error));
    return 2;
  }
}
