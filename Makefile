# Written for GNU Make 3.81, which is what macOS has.
BIN := node_modules/.bin
TSX := node --import tsx
CLI := $(TSX) harness/cli/main.ts
SWIFT := sh scripts/with-swift
INSTALLED := node_modules/.installed
QUICK_TESTS := $(addprefix test/harness/,accepted contract data hold operations reports settings text)

.PHONY: help conformance test quick lint lint-typescript spec unicode build bench mutants node

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "  make %-12s %s\n", $$1, $$2 }' Makefile

conformance: $(INSTALLED) ## Hold both libraries to the contract; ARGS="..." goes to `edit-parity check`
	@$(CLI) check $(ARGS)

test: lint ## Lint, then run the TypeScript and Swift tests
	$(SWIFT) $(BIN)/vitest run
	$(SWIFT) swift test

quick: lint-typescript ## Run the linters and tests that need no Swift and take under a minute
	$(BIN)/vitest run $(QUICK_TESTS)

lint: lint-typescript ## Run Biome, tsc, the order of imports and swift-format
	$(SWIFT) swift format lint --strict --recursive Package.swift swift bench examples

lint-typescript: $(INSTALLED)
	$(BIN)/biome ci --error-on-warnings .
	$(BIN)/tsc
	$(TSX) scripts/check-imports.ts

spec: $(INSTALLED) ## Regenerate all that follows from spec/contract.yaml and the fixtures
	@$(CLI) spec $(ARGS)

unicode: $(INSTALLED) ## Extract spec/unicode and spec/text again from their data packages
	$(TSX) scripts/extract-unicode.ts
	$(TSX) scripts/extract-text.ts

build: $(INSTALLED) ## Compile the command and the TypeScript library into dist/
	npm run --silent build

bench: build ## Time each public call beside its peers; ARGS="..." names the groups
	@$(SWIFT) $(TSX) bench/main.ts $(ARGS)

mutants: $(INSTALLED) ## Show which suite catches each wrong implementation; see ARGS=--help
	@$(TSX) mutants/main.ts $(ARGS)

$(INSTALLED): package.json package-lock.json | node
	npm ci --ignore-scripts --no-audit --no-fund
	@touch $@

node:
	@sh scripts/require-node
