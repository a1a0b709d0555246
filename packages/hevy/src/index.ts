export { StrengthProvider } from './analytics/strength-provider.ts';
export { openTrainingLog, type TrainingLog } from './history/training-log.ts';
export { hevyHooks } from './history/webhook.ts';
export { createHevyServer } from './server.ts';
