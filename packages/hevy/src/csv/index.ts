export { readHevyConfig } from '../config.ts';
export { importHevyCsv, isHevyCsv } from './import.ts';
export {
  eraseHevyRemovals,
  type HevyImport,
  lastHevyChange,
  listHevyImports,
  removeHevyImport,
  undoHevyChange,
} from './take-back.ts';
