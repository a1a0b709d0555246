export { answerSchema, resultSchema } from './ask/answer.ts';
export { classesCsv } from './catalog/aggregation.ts';
export { tablesMarkdown } from './catalog/tables.ts';
export { type HealthkitDependencies, healthkitDependencies } from './dependencies.ts';
export { checkHealthkit } from './doctor.ts';
export type { ImportSummary } from './ingest/import-summary.ts';
export { healthkitHooks } from './ingest/pushes.ts';
export { createHealthkitServer } from './server.ts';
export { RUN_SQL_ADVICE } from './tools/questions.ts';
