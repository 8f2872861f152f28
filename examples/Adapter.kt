// A program for `--command`, in Kotlin. See docs/protocol.md.
//
//   kotlinc examples/Adapter.kt -include-runtime -d adapter.jar
//   edit-parity check --command 'java -jar adapter.jar' --unit utf16 --no-limits
import java.util.Locale

/** Put calls to your own code here. Each takes a request's fields, and gives what JSON can hold. */
val operations: Map<String, (List<String>) -> Any?> = mapOf(
    "distance" to { (a, b) -> distance(a, b) },
    "isMatch" to { (a, b) -> distance(fold(a), fold(b)) <= 2 },
    "fold" to { (text) -> fold(text) },
    "search" to { (query) -> candidates.filter { distance(fold(query), fold(it)) <= 2 } },
)

/** The texts that a search looks through. */
var candidates = emptyList<String>()

/** Counts UTF-16 units, as most Kotlin and JavaScript does. */
fun distance(a: String, b: String): Int {
    var above = IntArray(b.length + 1) { it }
    for (unit in a) {
        val row = IntArray(b.length + 1)
        row[0] = above[0] + 1
        for (column in b.indices) {
            val substitution = if (unit == b[column]) 0 else 1
            row[column + 1] = minOf(above[column] + substitution, above[column + 1] + 1, row[column] + 1)
        }
        above = row
    }
    return above.last()
}

fun fold(text: String) = text.lowercase(Locale.ROOT)

fun main() {
    val output = System.out.bufferedWriter()
    // What your own code prints then stays out of the answers.
    System.setOut(System.err)
    output.appendLine((listOf("edit-parity", "1") + operations.keys).joinToString("\t"))
    output.flush()
    for (line in System.`in`.bufferedReader().lineSequence()) {
        val fields = line.split('\t')
        if (fields[0] == "flush") {
            output.appendLine(line)
            output.flush()
        } else {
            output.appendLine(answer(fields[0], fields.drop(1).map(::decode)))
        }
    }
}

fun answer(operation: String, fields: List<String>): String {
    if (operation == "candidates") {
        candidates = fields
        return fields.size.toString()
    }
    return try {
        json(operations.getValue(operation)(fields))
    } catch (error: Exception) {
        "error ${error.javaClass.simpleName}"
    }
}

val escape = Regex("%(.{4})")

/** A lone surrogate becomes U+FFFD, as the contract reads it. */
fun decode(field: String) = escape.replace(field) {
    val unit = it.groupValues[1].toInt(16).toChar()
    if (unit.isSurrogate()) "\uFFFD" else unit.toString()
}

fun json(value: Any?): String = when (value) {
    null, is Boolean, is Int, is Long -> value.toString()
    is Number -> value.toString().replace("Infinity", "1e999").replace("NaN", "\"NaN\"")
    is String -> value.asIterable().joinToString("", "\"", "\"", transform = ::escaped)
    is Enum<*> -> json(value.name)
    is Iterable<*> -> value.joinToString(",", "[", "]", transform = ::json)
    is Map<*, *> -> value.entries.joinToString(",", "{", "}") { "${json(it.key.toString())}:${json(it.value)}" }
    else -> throw NotImplementedError("Give a ${value.javaClass.simpleName} as a Map of its fields.")
}

fun escaped(unit: Char) =
    if (unit < ' ' || unit in "\"\\" || unit.isSurrogate()) "\\u%04x".format(unit.code) else unit.toString()
