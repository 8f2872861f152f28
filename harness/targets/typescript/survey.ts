import { createInterface } from 'node:readline';
import { CannotCheck } from '../../problem.ts';
import type { Bundle } from './build/bundle.ts';
import type { AbsentImport } from './build/imports.ts';
import { nodeProgram } from './node.ts';
import type { Findings, Survey } from './programs/survey.ts';

/** Code that takes longer is left to the check itself, which has deadlines. */
const MILLISECONDS = { toLoad: 15_000, toTry: 2000 };

/** What a browser has and Node lacks. */
const BROWSER_ONLY =
  /^(window|document|self|location|navigator|(local|session)Storage|HTML\w*|customElements) is not defined/;

/** Loads a bundle in a process of its own. It throws if loading needs something that is not here. */
export async function surveyBundle(bundle: Bundle, calls: Survey['calls'], file: string): Promise<Findings> {
  const bare = bundle.absent.filter(({ isBare }) => isBare);
  if (bare.length > 0) throw needsImports(bare);
  const findings = await runSurvey({ bundle: bundle.path, calls });
  if (!findings.exports) refuseNeeds(findings, bundle, file);
  return findings;
}

/** Throws if the code stopped for want of an import or of a browser. */
export function refuseNeeds({ needed, thrown, trials = [] }: Findings, bundle: Bundle, file: string): void {
  if (needed !== undefined) throw needsImports(bundle.absent.filter(({ specifier }) => specifier === needed));
  for (const { code, message, stack } of [thrown, ...trials.map((trial) => trial.thrown)].filter(
    (each) => !!each,
  )) {
    const location = bundle.origins.locate(bundle.origins.translate(stack)) ?? { file };
    if (/MODULE_NOT_FOUND/.test(String(code)))
      throw new CannotCheck([{ message: message.split('\n')[0], location }]);
    if (BROWSER_ONLY.test(message)) {
      const cure = 'Name a file that loads without a browser, or guard this line with `typeof`.';
      throw new CannotCheck([{ message: `${message}, since the code runs in Node. ${cure}`, location }]);
    }
  }
}

async function runSurvey(survey: Survey): Promise<Findings> {
  const { answers, ended, kill } = (await nodeProgram('survey'))(JSON.stringify(survey));
  const findings: Findings = {};
  let deadline = setTimeout(kill, MILLISECONDS.toLoad);
  for await (const line of createInterface(answers)) {
    Object.assign(findings, JSON.parse(line));
    clearTimeout(deadline);
    deadline = setTimeout(kill, MILLISECONDS.toTry);
  }
  clearTimeout(deadline);
  await ended;
  return findings;
}

function needsImports(imports: AbsentImport[]): CannotCheck {
  return new CannotCheck(
    imports.map(({ specifier, reason, location }) => {
      const cure =
        reason === 'cannot be found' ? " Install or build it, or give it a path in the file's tsconfig." : '';
      return { message: `The code needs '${specifier}', which ${reason}.${cure}`, location };
    }),
  );
}
