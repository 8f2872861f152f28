/** What Swift calls without its name being written. */

/** The language itself looks these up. */
export const IMPLICIT =
  /^(callAsFunction|dynamicallyCall|(wrapped|projected)Value|append(Interpolation|Literal)|makeIterator|build[A-Z]\w*|\w+LiteralType)$/;

/** These need no sign in the text: `switch`, `contains` and `min` use them. */
export const IMPLICIT_OPERATORS = ['~=', '==', '<'];

/** Standard supertypes whose requirements are all operators, initialisers or among the witnesses below. */
export const PLAIN_SUPERTYPE =
  /^(Equatable|Hashable|Comparable|Identifiable|(En|De)codable|Codable|CodingKey|Sendable|AnyObject|(Localized)?Error|CaseIterable|RawRepresentable|Custom(Debug)?StringConvertible|ExpressibleBy\w+Literal|ObservableObject|String|Character|Double|U?Int\d*)$/;

/** Most of these have a default, which would silently take the place of one that was left out. */
export const WITNESS =
  /^(hash|hashValue|id|ID|encode|CodingKeys|(string|int|raw)Value|RawValue|[aA]llCases|(debugD|errorD|d)escription|failureReason|recoverySuggestion|helpAnchor|\w+LiteralType)$/;

/** Concrete types of Apple's frameworks. Where one does not exist, no code that builds can hold one. */
export const FRAMEWORK_TYPE =
  /^((UI|NS|CG|CA|CI|CL|CM|MK|PK|AV|SK|WK)[A-Z]\w+|Angle|AnyView|Binding|Color|EdgeInsets|Font|Image|Path|Text|UnitPoint)$/;

/** They tell other code about a declaration, and change nothing that a direct call of it computes. */
export const INERT_ATTRIBUTE =
  /@(objc(Members|\([\w:]*\))?|nonobjc|IB(Action|Designable|Inspectable)|Observable|ObservationIgnored|(UI|NS)ApplicationMain)(?!\w)/g;
