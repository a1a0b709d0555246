// What `vitals imports` needs. It loads DuckDB, so it is apart from the package's index.
export { type ListedImport, listImports } from './history.ts';
export { eraseRemoved, lastChangeAt, type RemovalRequest, remove, undo } from './take-back.ts';
