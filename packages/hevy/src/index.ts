export type { TrainingLog } from './history/training-log.ts';
export { createHevyServer, openTrainingLog } from './server.ts';
export { strengthRows } from './strength-rows.ts';
export { hevyHooks } from './webhook.ts';
