import Dispatch

/// The nanoseconds that each job takes, at best. The jobs take turns, so that a busy spell slows them alike.
/// A job returns something made from its answers, so that the compiler cannot leave the work out.
func race(_ jobs: [String: () throws -> Int], rounds: Int = 7) throws -> [String: Double] {
  var best: [String: Double] = [:]
  for _ in 0..<rounds {
    for (name, job) in jobs {
      var (runs, elapsed) = (0.0, 0.0)
      while elapsed < 8e6 {
        elapsed += try time(job)
        runs += 1
      }
      best[name] = min(best[name] ?? .infinity, elapsed / runs)
    }
  }
  return best
}

@inline(never)
func time(_ job: () throws -> Int) rethrows -> Double {
  let start = DispatchTime.now().uptimeNanoseconds
  let answer = try job()
  let end = DispatchTime.now().uptimeNanoseconds
  precondition(answer >= 0)
  return Double(end - start)
}
