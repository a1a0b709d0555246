export { listGrants, makeToken, revokeGrants } from './access.ts';
export { call } from './call.ts';
export { doctor } from './doctor.ts';
export { ask, runSql } from './query.ts';
export { setup } from './setup.ts';
