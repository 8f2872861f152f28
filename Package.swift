// swift-tools-version: 5.9
import PackageDescription

let package = Package(
  name: "EditDistance",
  // The first releases with task cancellation.
  platforms: [.macOS(.v10_15), .iOS(.v13), .tvOS(.v13), .watchOS(.v6)],
  products: [.library(name: "EditDistance", targets: ["EditDistance"])],
  targets: [
    .target(name: "EditDistance", path: "swift/Sources/EditDistance"),
    .testTarget(name: "EditDistanceTests", dependencies: ["EditDistance"], path: "swift/Tests"),
  ]
)
