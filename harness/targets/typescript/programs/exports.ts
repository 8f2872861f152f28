type Exports = Record<string, unknown>;

/** The function called `name`; without a name, `distance` or else the default export. */
export function findExport(module: Exports, name?: string): unknown {
  const functions = functionsOf(module);
  return name ? functions.get(name) : (functions.get('distance') ?? functions.get('default'));
}

/** Node gives a CommonJS module's exports as the default one, which may hold a default of its own. */
export function functionsOf(module: Exports): Map<string, unknown> {
  const functions = new Map<string, unknown>();
  for (const owner of [module, Object(module.default)]) {
    for (const [name, value] of Object.entries(owner)) {
      if (typeof value !== 'function' || functions.has(name) || name === 'module.exports') continue;
      functions.set(name, value.bind(owner));
    }
  }
  return functions;
}
