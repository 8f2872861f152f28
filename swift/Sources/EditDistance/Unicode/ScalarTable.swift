// The tables are unpacked on first use, never changed and never freed. So threads can share them, and
// reading one counts no references.
extension EditParity {
  /// A list of numbers, unpacked from a string literal. An array literal would take seconds to compile.
  struct NumberList: @unchecked Sendable {
    let numbers: UnsafeBufferPointer<UInt32>

    /// Each number is in base 32. `<` to `[` are its last digit, and `]` to `|` the digits before that.
    init(_ packed: StaticString) {
      let digits = Bytes(start: packed.utf8Start, count: packed.utf8CodeUnitCount)
      let room = Numbers.allocate(capacity: digits.count)
      var (count, number) = (0, 0 as UInt32)
      for digit in digits {
        if digit >= 0x5D {
          number = (number + UInt32(digit - 0x5D)) << 5
        } else {
          room[count] = number + UInt32(digit - 0x3C)
          (count, number) = (count + 1, 0)
        }
      }
      numbers = UnsafeBufferPointer(rebasing: room[..<count])
    }

    subscript(index: Int) -> UInt32 { numbers[index] }
  }

  /// A number for each scalar. Most are 0, and all blocks of 128 such scalars share their memory.
  struct ScalarTable: @unchecked Sendable {
    private let blocks: UnsafeMutablePointer<UInt16>
    private let values: UnsafeMutablePointer<UInt16>

    /// `runs` has three numbers for each run of one value: the gap before it, its length and the value.
    init(blockCount: Int, runs: StaticString) {
      (blocks, values) = (Self.zeros(0x11_0000 >> 7), Self.zeros(blockCount << 7))
      let numbers = NumberList(runs).numbers
      defer { numbers.deallocate() }
      var (scalar, lastBlock) = (0, 0 as UInt16)
      for run in stride(from: 0, to: numbers.count, by: 3) {
        scalar += Int(numbers[run])
        let (end, value) = (scalar + Int(numbers[run + 1]), UInt16(numbers[run + 2]))
        while scalar < end {
          if blocks[scalar >> 7] == 0 {
            lastBlock += 1
            blocks[scalar >> 7] = lastBlock
          }
          values[place(of: scalar)] = value
          scalar += 1
        }
      }
    }

    @inline(__always)
    subscript(scalar: UInt32) -> UInt16 { values[place(of: Int(scalar))] }

    @inline(__always)
    private func place(of scalar: Int) -> Int { Int(blocks[scalar >> 7]) << 7 | scalar & 0x7F }

    private static func zeros(_ count: Int) -> UnsafeMutablePointer<UInt16> {
      let memory = UnsafeMutablePointer<UInt16>.allocate(capacity: count)
      memory.initialize(repeating: 0, count: count)
      return memory
    }
  }

  /// A list of scalars for some scalars. The others give an empty one.
  struct ScalarMap: Sendable {
    /// Where each scalar's list is in `lists`: first its length, then its items.
    let places: ScalarTable
    let lists: NumberList

    /// Tells a scalar whose list is empty from one that has none.
    func has(_ scalar: UInt32) -> Bool { places[scalar] != 0 }

    @inline(__always)
    subscript(scalar: UInt32) -> UnsafeBufferPointer<UInt32> {
      let place = Int(places[scalar])
      return UnsafeBufferPointer(
        start: lists.numbers.baseAddress?.advanced(by: place + 1), count: Int(lists[place]))
    }
  }
}
