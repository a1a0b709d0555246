packages:
  - packages/*
  - apps/*
  - fixtures

catalog:
  "@duckdb/node-api": 2.0.0-r.1
  "@duckdb/node-bindings": 2.0.0-r.1
  "@modelcontextprotocol/client": ^2.6.0
  "@modelcontextprotocol/sdk": ^1.32.3
  temporal-polyfill: ^1.0.9
  zod: ^4.6.7

# esbuild runs from its platform package and needs no install script.
ignoredBuiltDependencies:
  - esbuild
