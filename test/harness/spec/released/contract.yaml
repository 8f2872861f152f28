# yaml-language-server: $schema=generated/contract.schema.json
# After any change here, raise `version` and regenerate the spec.
version: 1
unicode: 17.0.0

limits:
  bytes: 16384 # of UTF-8, in each input
  characters: 512 # in each input
  cells: 65536 # the product of the two character counts

preprocessing:
  version: 1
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

search:
  maxDistance: 2
  limit: 10
  budget: # for one request
    candidates: 1000000
    cells: 250000000
