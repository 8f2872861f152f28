// swift-tools-version: 5.9
import PackageDescription

// A client of the library, as an app is. Sources/Example.swift links to the example, which is the peer.
let package = Package(
  name: "Bench",
  platforms: [.macOS(.v13)],
  dependencies: [.package(name: "EditDistance", path: "../..")],
  targets: [
    .executableTarget(name: "Bench", dependencies: ["EditDistance", "Malloc"], path: "Sources"),
    .systemLibrary(name: "Malloc", path: "Malloc"),
  ]
)
