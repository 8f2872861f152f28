/** The optional arguments that several operations take. */
import type { Contract, Limits } from '../../ts-ref/reference/contract.ts';
import type { Steps } from '../../ts-ref/reference/preprocess.ts';

export interface PreprocessingArguments {
  steps?: Steps;
  limits?: Limits;
}

/** The contract, with the caller's limits if there are any. */
export function underLimits(limits: Limits | undefined, contract: Contract): Contract {
  return limits ? { ...contract, limits } : contract;
}

export function describeArguments({ limits, steps }: PreprocessingArguments): string[] {
  const skipped = Object.entries(steps ?? {}).flatMap(([step, isOn]) => (isOn ? [] : `${step} off`));
  if (!limits) return skipped;
  return [
    ...skipped,
    `limits of ${limits.bytes} bytes, ${limits.characters} characters, ${limits.cells} cells`,
  ];
}

/** The input once for each of `keys` that it has, with that one left to its default. */
export function withoutEach<Input>(input: Input, keys: (keyof Input)[]): Input[] {
  return keys.filter((key) => input[key] !== undefined).map((key) => ({ ...input, [key]: undefined }));
}

/** The input once for each limit that its texts may be up against, with that one halved, so that they can shrink too. */
export function withLowerLimits<Input extends PreprocessingArguments>(input: Input): Input[] {
  const { limits } = input;
  if (!limits) return [];
  const names = (['characters', 'cells', 'bytes'] as const).filter(
    (name) => limits[name] > 1 && limits[name] < 100,
  );
  return names.map((name) => ({ ...input, limits: { ...limits, [name]: limits[name] >> 1 } }));
}

/** A list without each half, each quarter and so on. */
export function withFewer<Item>(items: readonly Item[]): Item[][] {
  const fewer = [];
  for (let size = items.length; size >= 1 && fewer.length < 64; size >>= 1) {
    for (let start = 0; start < items.length; start += size) fewer.push(items.toSpliced(start, size));
  }
  return fewer;
}
