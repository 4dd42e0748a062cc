version: "2"
linters:
  enable: [errorlint, gocritic, misspell, nilerr, revive, unconvert, unparam, usestdlibvars, wastedassign]
  settings:
    errcheck:
      exclude-functions:
        - (*os.File).Close # deferred only on files that are read
    misspell:
      ignore-rules: [cancelled]
