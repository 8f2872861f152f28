extension EditParityAdapter {
  /// `Type.case`, by reflection: a description is written for people, and may change with the input.
  static func name(of error: any Error) -> String {
    let typeName = String(describing: type(of: error))
    if let text = error as Any as? String { return text }
    if typeName == "NSError" { return "\(error._domain).\(error._code)" }
    // A struct usually keeps its kind in a field.
    let fields = Mirror(reflecting: error).children.lazy.compactMap { caseName(of: $0.value) }
    return (caseName(of: error) ?? fields.first).map { "\(typeName).\($0)" } ?? typeName
  }

  static func caseName(of value: Any) -> String? {
    func opened<Value>(_ value: Value) -> String? { enumCaseName(value).map { String(cString: $0) } }
    guard Mirror(reflecting: value).displayStyle == .enum else { return nil }
    return _openExistential(value, do: opened)
  }
}

// What `print` itself uses. `Mirror` names only the cases that have a payload.
@_silgen_name("swift_EnumCaseName")
private func enumCaseName<Value>(_ value: Value) -> UnsafePointer<CChar>?
