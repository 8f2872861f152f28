# What a bare `edit-parity check` checks. Paths start at the folder above this one.
version: 1
errors:
  TooLong: inputLimit
ts: web/fuzzy.ts#editDistance
command: node adapter.mjs

# Waivers. The verdict names each one that is in force.
limits: false # false leaves out the cases that the contract refuses
allow-drift: true # true passes mismatches that the runtime's own Unicode explains
