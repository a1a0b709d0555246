export { createHevyServer, openTrainingLog } from './server.ts';
export { hevyHooks } from './webhook.ts';
