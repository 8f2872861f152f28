/// The answer was not computed. This says nothing about how far apart the texts are.
public enum DistanceError: Error {
  /// A text has more bytes or characters than the limits allow.
  case inputLimit
  /// The product of the two character counts is more than the limits allow.
  case workLimit
}

/// A number passed as an option is too small.
public struct OptionError: Error, Equatable, CustomStringConvertible {
  /// The option as it is written in a call, such as `limits.bytes`.
  public let option: String
  public let minimum: Int
  public let value: Int

  public var description: String { "\(option) must be at least \(minimum), but it is \(value)" }

  @inline(__always)
  static func check(_ option: String, _ value: Int, minimum: Int = 0) throws {
    if value < minimum { throw OptionError(option: option, minimum: minimum, value: value) }
  }
}
