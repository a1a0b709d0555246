packages:
  - packages/*
  - apps/*
  - evals
  - scripts

catalog:
  "@duckdb/node-api": 2.0.0-r.1
  "@duckdb/node-bindings": 2.0.0-r.1
  "@modelcontextprotocol/client": ^2.6.0
  "@modelcontextprotocol/sdk": ^1.32.3
  es-toolkit: ^1.40.0
  esbuild: ^0.28.2
  fast-check: ^4.11.1
  temporal-polyfill: ^1.0.9
  vitest: ^4.1.12
  zod: ^4.6.7

# esbuild runs from its platform package and needs no install script.
ignoredBuiltDependencies:
  - esbuild
