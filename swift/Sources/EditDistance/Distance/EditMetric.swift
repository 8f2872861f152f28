/// What counts as one edit.
public enum EditMetric: Sendable {
  /// Inserting, deleting or replacing a character. Swapping two neighbours costs 2.
  case levenshtein
  /// Optimal string alignment: those, or swapping two neighbours that are not edited again.
  ///
  /// It breaks the triangle inequality: "CA" is 1 from "AC", which is 1 from "ABC", but 3 from "ABC".
  case osa
}
