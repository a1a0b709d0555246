export { strengthRows } from './analytics/strength-rows.ts';
export { openTrainingLog, type TrainingLog } from './history/training-log.ts';
export { hevyHooks } from './history/webhook.ts';
export { createHevyServer } from './server.ts';
