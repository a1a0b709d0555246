// What `vitals imports` needs. It loads DuckDB, so it is apart from the package's index.

export { eraseRemoved, noteOtherErasure } from './erase.ts';
export { type ListedImport, listImports } from './history.ts';
export { lastChangeAt, type RemovalRequest, remove, undo } from './take-back.ts';
