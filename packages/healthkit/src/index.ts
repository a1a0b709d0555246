export { answerSchema, resultSchema } from './ask/answer.ts';
export { classesCsv } from './catalog/aggregation.ts';
export { tablesMarkdown } from './catalog/tables.ts';
export { type HealthkitDependencies, healthkitDependencies } from './dependencies.ts';
export { checkHealthkit } from './doctor.ts';
export { healthkitHooks } from './ingest/push.ts';
export { createHealthkitServer } from './server.ts';
export type { Summary } from './store/manifest.ts';
export { RUN_SQL_ADVICE } from './tools/questions.ts';
