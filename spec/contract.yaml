# yaml-language-server: $schema=generated/contract.schema.json
# After any change here, raise `version` and regenerate the spec.
version: 2
unicode: 17.0.0 # or 18.0.0
metric: levenshtein # or osa, where a swap of neighbours is one edit
unit: grapheme # or scalar, or utf16

limits: # leave any out, or write `limits: none`
  bytes: 16384 # of UTF-8, in each input
  characters: 512 # in each input
  cells: 65536 # the product of the two character counts

search:
  metric: osa
  maxDistance: 2
  charactersPerTypo: 2 # so a short query has fewer typos than maxDistance
  limit: 10
  budget: # for one request
    candidates: 1000000
    cells: 250000000

preprocessing:
  version: 2
  # A mark is an accent only on these bases. Elsewhere it may be a vowel, a tone or part of a letter.
  accents:
    - scripts: [Latin, Greek]
      marks: [0300..0344, 0346..036F, 1AB0..1AFF, 1DC0..1DFF, FE20..FE2F]
    - scripts: [Cyrillic] # stress
      marks: ["0300"]
    - scripts: [Cyrillic] # stress, but for the Macedonian letters gje and kje
      except: ["0413", "0433", "041A", "043A"]
      marks: ["0301"]
    - bases: ["0415", "0435"] # Russian yo is commonly typed as ye
      marks: ["0308"]
  # What people cannot see or do not type. `from` is a text, each scalar of which is replaced, or a list of code points.
  # Each becomes the text `to`, or its own counterpart in `onto`. An emoji keeps what holds it together.
  replacements:
    # Invisible format characters, then variation selectors
    - from: [00AD, 034F, 061C, 115F..1160, 17B4..17B5, 180E, 200B..200F, 202A..202E, 2060..2064, 2066..206F]
      to: ""
    - { from: ["3164", FEFF, FFA0, 1BCA0..1BCA3, 1D173..1D17A, E0001], to: "" }
    - { from: [180B..180D, 180F, FE00..FE0F, E0100..E01EF], to: "" }
    # Apostrophes, quotes, dashes and spaces
    - { from: [00B4, 02BB..02BC, 05F3, 2018..201B, "2032", 2039..203A], to: "'" }
    - { from: [00AB, 00BB, 05F4, 201C..201F, "2033", "2E42", 300C..300F, 301D..301F, FE41..FE44], to: '"' }
    - from: [058A, 05BE, "1400", "1806", 2010..2015, 207B, 208B, "2212", "2E17", 2E1A, 2E3A..2E3B, "2E40", 2E5D]
      to: "-"
    - { from: [30A0, FE31..FE32, FE58, FE63, 10D6E, 10EAD], to: "-" }
    - { from: ["2053", 301C], to: "~" }
    - { from: [00A0, "1680", 2000..200A, 202F, 205F], to: " " }
    # Hebrew points and cantillation
    - { from: [0591..05BD, 05BF, 05C1..05C2, 05C4..05C5, 05C7, FB1E], to: "" }
    # The tatweel, and Arabic vowel and reading marks. Madda and hamza make letters, and stay.
    - { from: ["0640", 0610..061A, 064B..0652, 0656..065E, "0670", 06D6..06DC, 06DF..06E4], to: "" }
    - { from: [06E7..06E8, 06EA..06ED, 0897..089F, 08CA..08E1, 08E3..08FF, 10EFA..10EFF], to: "" }
    # Persian and Arabic forms of alef, kaf, heh, yeh and the digits
    - { from: ["0671"], to: "\u0627" }
    - { from: [06A9], to: "\u0643" }
    - { from: [06C1, 06D5], to: "\u0647" }
    - { from: ["0649", 06CC], to: "\u064A" }
    - { from: [06F0..06F9], onto: [0660..0669] }
    # Hiragana become katakana
    - { from: [3041..3096, 309D..309E], onto: [30A1..30F6, 30FD..30FE] }
    - { from: [1B001, 1B11F, 1B132, 1B150..1B152], onto: [1B121, 1B122, 1B155, 1B164..1B166] }
    - { from: ゟ, to: ヨリ }
    - { from: ヿ, to: コト }
    # Latin letters with a stroke or a bar
    - { from: ⱥ, to: a }
    - { from: Ⱥ, to: A }
    - { from: ƀ, to: b }
    - { from: Ƀ, to: B }
    - { from: ȼꞓ, to: c }
    - { from: ȻꞒ, to: C }
    - { from: ðđꟈ, to: d }
    - { from: ÐĐꟇ, to: D }
    - { from: ɇꬳ, to: e }
    - { from: Ɇ, to: E }
    - { from: ꞙ, to: f }
    - { from: Ꞙ, to: F }
    - { from: ǥꞡ, to: g }
    - { from: ǤꞠ, to: G }
    - { from: ħ, to: h }
    - { from: Ħ, to: H }
    - { from: ɨ𝼚, to: i }
    - { from: Ɨ, to: I }
    - { from: ɉɟʄ, to: j }
    - { from: Ɉ, to: J }
    - { from: ꝁꝃꝅꞣ, to: k }
    - { from: ꝀꝂꝄꞢ, to: K }
    - { from: ŀłƚⱡꝉ, to: l }
    - { from: ĿŁȽⱠꝈ, to: L }
    - { from: ꞥ, to: "n" }
    - { from: Ꞥ, to: "N" }
    - { from: øɵꝋ, to: o }
    - { from: ØƟꝊ, to: O }
    - { from: ᵽꝑ, to: p }
    - { from: ⱣꝐ, to: P }
    - { from: ꝗꝙ, to: q }
    - { from: ꝖꝘ, to: Q }
    - { from: ɍꞧ, to: r }
    - { from: ɌꞦ, to: R }
    - { from: ẜẝꞩꟊꟍ, to: s }
    - { from: ꞨꟉꟌ, to: S }
    - { from: ŧⱦ, to: t }
    - { from: ŦȾ, to: T }
    - { from: ʉꞹ, to: u }
    - { from: ɄꞸ, to: U }
    - { from: ꝟ, to: v }
    - { from: Ꝟ, to: V }
    - { from: ɏ, to: "y" }
    - { from: Ɏ, to: "Y" }
    - { from: ƶ, to: z }
    - { from: Ƶ, to: Z }
    # Latin ligatures and digraphs, and thorn
    - { from: ꜳ, to: aa }
    - { from: Ꜳ, to: AA }
    - { from: æ, to: ae }
    - { from: Æ, to: AE }
    - { from: ꜵ, to: ao }
    - { from: Ꜵ, to: AO }
    - { from: ꜷ, to: au }
    - { from: Ꜷ, to: AU }
    - { from: ꜹꜻ, to: av }
    - { from: ꜸꜺ, to: AV }
    - { from: ꜽ, to: ay }
    - { from: Ꜽ, to: AY }
    - { from: ȸ, to: db }
    - { from: ǳʣ, to: dz }
    - { from: ǲ, to: Dz }
    - { from: Ǳ, to: DZ }
    - { from: ǆ, to: dž }
    - { from: ǅ, to: Dž }
    - { from: Ǆ, to: DŽ }
    - { from: ﬀ, to: ff }
    - { from: ﬃ, to: ffi }
    - { from: ﬄ, to: ffl }
    - { from: ﬁ, to: fi }
    - { from: ﬂ, to: fl }
    - { from: ƕ, to: hv }
    - { from: Ƕ, to: HV }
    - { from: ĳ, to: ij }
    - { from: Ĳ, to: IJ }
    - { from: ǉ, to: lj }
    - { from: ǈ, to: Lj }
    - { from: Ǉ, to: LJ }
    - { from: ʪ, to: ls }
    - { from: ʫ, to: lz }
    - { from: ǌ, to: nj }
    - { from: ǋ, to: Nj }
    - { from: Ǌ, to: NJ }
    - { from: œ, to: oe }
    - { from: Œ, to: OE }
    - { from: ꝏ, to: oo }
    - { from: Ꝏ, to: OO }
    - { from: ȹ, to: qp }
    - { from: ﬅﬆ, to: st }
    - { from: þᵺꝥꝧ, to: th }
    - { from: ÞꝤꝦ, to: TH }
    - { from: ʦ, to: ts }
    - { from: ꜩ, to: tz }
    - { from: Ꜩ, to: TZ }
    - { from: ᵫ, to: ue }
    - { from: ꭣ, to: uo }
    - { from: ꝡ, to: vy }
    - { from: Ꝡ, to: VY }
