export type { TrainingLog } from './history/training-log.ts';
export { hevyHooks } from './hooks.ts';
export { createHevyServer, openTrainingLog } from './server.ts';
export { strengthRows } from './strength-rows.ts';
