import type { Examination } from '../compare/examination.ts';
import { operations } from '../operations/index.ts';
import type { ContractOperation } from '../operations/operation.ts';
import { textsOf } from '../operations/operation.ts';
import { requestLine } from '../protocol/codec.ts';
import type { Fixture } from '../spec/spec.ts';
import { classKey, type Ground } from './classify.ts';
import type { Finding } from './findings.ts';
import { type Reduced, reduce } from './reduce.ts';

/** One bug of a target, or its drift in one script. */
export interface Fault {
  /** Shrunk and distinct, the plainest first. */
  examples: Reduced[];
  isNeverRefusing: boolean;
  suite: string;
  count: number;
  fixture?: Fixture;
  brokenLaws: Set<string>;
}

/** Shrinks a target's findings, then groups them again by what they shrank to. */
export async function faultsOf(
  examination: Examination,
  ground: Ground,
  findings = examination.findings.all,
): Promise<Fault[]> {
  const neverRefuses =
    !examination.hasRefused && findings.every(({ verdict }) => verdict.kind !== 'unknown-error');
  const faults = new Map<string, Fault>();
  for (const finding of findings) {
    const isNeverRefusing = neverRefuses && finding.verdict.kind === 'missing-refusal';
    const isShownAlready = isNeverRefusing && faults.has('never-refuses');
    const examples = isShownAlready
      ? finding.samples.slice(0, 1)
      : await examplesOf(finding, examination, ground);
    for (const [index, example] of examples.entries()) {
      const key = isNeverRefusing ? 'never-refuses' : classKey(example.verdict);
      const fault = faults.get(key) ?? {
        examples: [],
        isNeverRefusing,
        suite: finding.suite,
        count: 0,
        brokenLaws: new Set(),
      };
      faults.set(key, fault);
      const isKnown = fault.examples.some((other) => requestLine(other) === requestLine(example));
      if (!isKnown && !isShownAlready) fault.examples.push(example);
      // The cases that were only counted go with the shortest sample.
      fault.count += index === 0 ? finding.count - examples.length + 1 : 1;
      if (index > 0) continue;
      fault.fixture ??= finding.fixture;
      for (const law of finding.brokenLaws) fault.brokenLaws.add(law);
    }
  }
  for (const { examples } of faults.values()) examples.sort(plainestFirst);
  return [...faults.values()];
}

async function examplesOf(
  { verdict, samples }: Finding,
  examination: Examination,
  ground: Ground,
): Promise<Reduced[]> {
  // An unoptimised target takes seconds to start, and has had only fixtures.
  if (examination.target.fixturesOnly) return samples.slice(0, 1);
  // Several samples can tell apart two bugs that nothing explains. A stall is too dear to shrink twice.
  const mayHideOthers =
    verdict.kind !== 'drift' && !verdict.mistake && !['hang', 'memory'].includes(verdict.kind);
  const examples = [];
  for (const sample of mayHideOthers ? samples : samples.slice(0, 1)) {
    examples.push(await reduce(sample, examination.retrial, ground.oracle.unicode));
  }
  return examples;
}

function plainestFirst(x: Reduced, y: Reduced): number {
  const isUnsure = ({ earlier }: Reduced) => Number(earlier?.length === 0);
  const size = (example: Reduced) => [...textsOf(example).join('')].length;
  return (
    isUnsure(x) - isUnsure(y) ||
    operations.indexOf(x.operation as ContractOperation) -
      operations.indexOf(y.operation as ContractOperation) ||
    size(x) - size(y)
  );
}
