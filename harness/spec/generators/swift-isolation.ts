const PROTOCOL = 'EditParityNonisolated';

const TYPE = /^( *(?:public |private )?(?:struct|enum) \w+)(?:: |(?= \{))/gm;
/** At the top level, or in an extension. What is nested deeper takes after its type. */
const FUNCTION = /^( {0,2})(?=(?:public |private )?(?:func|static func|static var) )/gm;

/**
 * Keeps the library callable from any thread in an app that isolates to the main actor by default.
 *
 * Before Swift 6.1 a type cannot be marked `nonisolated`, so each conforms to a protocol that has that effect.
 */
export function nonisolated(source: string): string {
  const marked = source
    .replace(TYPE, (whole, type) => `${type}: ${PROTOCOL}${whole === type ? '' : ', '}`)
    .replace(FUNCTION, '$1nonisolated ');
  return `// Where the main actor is the default isolation, a type that conforms to this stays nonisolated.
#if compiler(>=6.2)
  nonisolated protocol ${PROTOCOL}: SendableMetatype {}
#else
  protocol ${PROTOCOL} {}
#endif

${marked}`;
}
