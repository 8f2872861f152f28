/** What a team's code asks of its platform, and which of that the machine that builds it lacks. */
import { truthOf } from './inquiries.ts';
import type { Project } from './project.ts';
import { type Branch, branchesOf, conditionsOf } from './syntax/directives.ts';
import type { Toolchain } from './toolchain.ts';

const FRAMEWORK =
  /^((UI|App|Watch|Pencil|Map|Store|Widget|Cloud|Web|AV|Sprite|Scene|Health|Activity)Kit|Core[A-Z]\w+|Swift(UI|Data)|(AV)?Foundation|Cocoa|Combine|Darwin|Glibc|NaturalLanguage|QuartzCore|OSLog|os)$/;
const PLATFORM_TEST = /\b(os|arch|targetEnvironment|canImport)\((\w+)\)/g;

/** The `#if` branches that are known not to be compiled, and those of which that is not known. */
export async function judgeBranches(toolchain: Toolchain, project: Project) {
  const branches = project.units.flatMap(branchesOf);
  const truth = await judge(toolchain, project, branches.flatMap(conditionsOf));
  const skipped = branches.filter(
    ({ condition, earlier }) =>
      truth.get(condition ?? '') === false || earlier.some((other) => truth.get(other)),
  );
  const unjudged = branches.filter(
    (branch) => !skipped.includes(branch) && branch.condition && !truth.has(branch.condition),
  );
  return { skipped, unjudged };
}

/** Whether the app could be built with this branch. It ships without DEBUG, and with a compiler much like this. */
export const mayShip = (branch: Branch) =>
  /\w/.test(
    conditionsOf(branch)
      .join()
      .replace(/\b(DEBUG|true|false|(swift|compiler)\([^)]*\))/g, ''),
  );

export const testsPlatform = (text: string) => text.search(PLATFORM_TEST) >= 0;

export const bringsFoundation = (module: string) =>
  FRAMEWORK.test(module) && !/^(Combine|Darwin|Glibc|os)$/.test(module);

/** Those of these modules that are known not to exist. */
export async function absentModules(
  toolchain: Toolchain,
  project: Project,
  modules: string[],
): Promise<string[]> {
  const conditionFor = (module: string) => `canImport(${module})`;
  const truth = await judge(toolchain, project, modules.map(conditionFor));
  return [...new Set(modules)].filter((module) => truth.get(conditionFor(module)) === false).sort();
}

/** A package has flags and modules of its own, which the bare compiler knows nothing of. */
function judge(toolchain: Toolchain, { manifest }: Project, conditions: string[]) {
  const isOfPlatform = (condition: string) =>
    !/\w/.test(
      condition.replace(PLATFORM_TEST, (_, test, name) =>
        test !== 'canImport' || FRAMEWORK.test(name) ? '' : name,
      ),
    );
  const isWhole = (condition: string) =>
    /[\w)]$/.test(condition) && condition.split('(').length === condition.split(')').length;
  const asked = conditions.filter(
    (condition) => isWhole(condition) && (!manifest || isOfPlatform(condition)),
  );
  return truthOf(toolchain, [...new Set(asked)].sort());
}
