version: "2"
run:
  build-tags: [window, probe]
linters:
  default: standard
  enable: [errorlint, gocritic, gocyclo, lll, misspell, nilerr, revive, unconvert, unparam, usetesting]
  settings:
    gocyclo:
      min-complexity: 25
    lll:
      line-length: 120
      tab-width: 4
    misspell:
      ignore-rules: [spil]
  exclusions:
    presets: [std-error-handling]
    rules:
      - {path: _test\.go, text: dot-imports} # the core is tested from outside, by its own names
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [diplomat]
