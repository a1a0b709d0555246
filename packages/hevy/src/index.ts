export { createHevyServer, openTrainingLog } from './server.ts';
