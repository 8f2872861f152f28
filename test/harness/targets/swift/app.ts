/** A small iOS app, written as teams write them. None of it builds without Apple's frameworks. */
import { readFileSync } from 'node:fs';
import { packagePath } from '../../../../harness/package-root.ts';

export const EXAMPLE = readFileSync(packagePath('examples/edit-distance.swift'), 'utf8');
export const APP_CALL = 'SearchView().distance(a, b)';

/** The app's files. `source` is the example, or a mutant of it: its distance becomes a view's private method. */
export function appAround(source = EXAMPLE): Record<string, string> {
  const [method] = /^func distance\(.*?^}$/ms.exec(source);
  return {
    'Search/Limits.swift': source.replace(method, ''),
    'Search/SearchView.swift': `import SwiftUI
import Analytics

struct SearchView: View {
  @EnvironmentObject var store: Store
  @State private var a = ""
  @State private var count = 0
  let title: String

  var body: some View {
    List(store.products.filter { (try? distance(a, $0.name)) ?? 9 < 3 }) { Text($0.name) }
      #if os(iOS)
      .listStyle(.insetGrouped)
      #endif
      .searchable(text: $a)
  }

  private ${method}
}

#Preview { SearchView(title: "Shop") }
`,
    'ShopApp.swift': `import SwiftUI

@main
struct ShopApp: App {
  var body: some Scene { WindowGroup { SearchView(title: "Shop").environmentObject(Store()) } }
}
`,
    'Model/Store.swift': `import Combine
import UIKit

struct Product: Identifiable, Equatable {
  let id: UUID
  var name: String
  var image: UIImage?
  static func == (one: Product, other: Product) -> Bool { one.id == other.id }
}

@MainActor final class Store: NSObject, ObservableObject {
  @Published var products: [Product] = []
  var isEmpty: Bool { products.isEmpty }
  @objc func reload() { UIApplication.shared.isIdleTimerDisabled = true }
}
`,
    'Support/Extensions.swift': `import UIKit

extension UIStackView { var count: Int { arrangedSubviews.count } }
extension String {
  func width(in font: UIFont) -> CGFloat { size(withAttributes: [.font: font]).width }
}
func + (one: UIEdgeInsets, other: UIEdgeInsets) -> UIEdgeInsets { one }
`,
  };
}
