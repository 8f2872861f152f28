#if canImport(Darwin)
  import Darwin
#else
  import Glibc
#endif

extension EditParityAdapter {
  /// For a script's top-level code: a trap loses whatever `print` still holds in its buffer.
  public static func printAtOnce() {
    setvbuf(stdout, nil, _IONBF, 0)
  }

  /// For the cases: a function may print in its inner loop.
  public static func printInBlocks() {
    let size = 1 << 16
    setvbuf(stdout, .allocate(capacity: size), _IOFBF, size)
  }
}
