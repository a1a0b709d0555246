export { checkHealthDebug, verifyToken } from './doctor.ts';
export { readHealthDebugConfig } from './routes.ts';
export { createHealthDebugServer } from './server.ts';
export { outcomeSchema } from './tools.ts';
