import { pathToFileURL } from 'node:url';
import { went } from './branches.ts';

export type Callable = (...inputs: unknown[]) => unknown;

/** Makes a call's function, given the module's exports. The glue registers one for each expression. */
type Maker = (exports: Record<string, unknown>) => Callable;

/** The global through which a bundle reaches the program that loads it. */
export const HOOKS = 'editParityHooks';

/** The one key of an import that was left out, so that code which copies or lists its values trips too. */
const BAIT = 'editParityAbsent';

/** An export by its name, or an expression by its number in the glue. */
export type Binding = { export: string } | { expression: number };

export interface Loaded {
  exports: Record<string, unknown>;
  /** Undefined if there is no such export, or if the expression's place in the file never ran. */
  bind(binding: Binding): Callable | undefined;
}

/** Runs a team's bundle. `onAbsent` hears of any use of an import that was left out, and must not return. */
export async function load(bundle: string, onAbsent: (specifier: string) => never): Promise<Loaded> {
  // Unless writes block, Node queues what it cannot print yet: without end, and lost in a crash.
  for (const stream of [process.stdout, process.stderr]) Reflect.get(stream, '_handle')?.setBlocking(true);
  const makers: Maker[] = [];
  const absent = (specifier: string) => tripwire(() => onAbsent(specifier));
  Object.defineProperty(globalThis, HOOKS, { value: { makers, absent, went } });

  const module = (await import(pathToFileURL(bundle).href)).default;
  // CommonJS may export one function, and a default export may be an object of them.
  const owners = [typeof module === 'function' ? { default: module } : {}, module, module?.default].map(
    Object,
  );
  const exports = Object.fromEntries(
    owners.toReversed().flatMap((owner) =>
      Object.keys(owner)
        .filter((name) => name !== BAIT)
        .map((name) => [name, owner[name]]),
    ),
  );
  return {
    exports,
    bind(binding) {
      if ('expression' in binding) return makers[binding.expression]?.(exports);
      const owner = owners.find((owner) => Object.hasOwn(owner, binding.export));
      const value = owner?.[binding.export];
      return typeof value === 'function' ? value.bind(owner) : undefined;
    },
  };
}

/** A module that can be imported, but not used. */
function tripwire(trip: () => never): unknown {
  const module: object = new Proxy(Object.assign(class {}, { [BAIT]: true }), {
    get: (_, key) => (key === '__esModule' ? true : trip()),
    // A bundle reads named imports from an object that has the module's prototype.
    getPrototypeOf: () => module,
    has: trip,
    apply: trip,
    construct: trip,
  });
  return module;
}
