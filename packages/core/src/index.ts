// What the servers and the gateway use. `@vitals/core/mcp` and `@vitals/core/http` are apart, so that
// only a command that serves loads the SDK and express. `@vitals/core/chart` runs in a browser.

export { untilAborted, waitAtMost, withDeadline } from './async.ts';
export {
  CHART_KINDS,
  CHART_THEMES,
  CHART_URI,
  type Chart,
  type ChartTheme,
  chartSchema,
} from './chart/chart.ts';
export { calendarOf, chartOf } from './chart/table-chart.ts';
export { type Check, check, probeJson } from './check.ts';
export { readEnvFile, saveVariables, type Variables } from './config/env-file.ts';
export { digestOf, randomToken, Secrets } from './config/secrets.ts';
export { loadSettings, parseConfig, parseVariables, type Settings } from './config/settings.ts';
export { codeOf, explain, messageOf, VitalsError } from './errors.ts';
export {
  ensurePrivateFolder,
  readTextIfPresent,
  resolvePath,
  syncFolder,
  writePrivateFile,
} from './fs/files.ts';
export { withFileLock } from './fs/lock.ts';
export { isProcessAlive } from './fs/process.ts';
export { StoredJson } from './fs/stored-json.ts';
export { createLogger, type Logger } from './logger.ts';
export { type Attempt, attemptSchema, Ledger } from './once/ledger.ts';
export { isRecent, RETRY_WINDOW_MS, repeatedAmong } from './once/repeats.ts';
export { type CsvRow, findCsvHeader, readCsv } from './text/csv.ts';
export { decodeBytes, decodeText, detectEncoding } from './text/decode.ts';
export {
  type DecimalMark,
  hasAmbiguousComma,
  normalizeNumber,
  numberReader,
  parseNumber,
} from './text/numbers.ts';
export { plural, truncate } from './text/text.ts';
export {
  ageOf,
  type Calendar,
  type Clock,
  createCalendar,
  dateSchema,
  type Period,
  periodBefore,
  systemTimeZone,
  Temporal,
  timeZoneSchema,
  zonedTime,
} from './time.ts';
export { parseArguments } from './tool/arguments.ts';
export {
  CALL_DEADLINE_MS,
  type CallResult,
  callTool,
  MAX_RESULT_CHARS,
  type Runtime,
} from './tool/call.ts';
export { withPng } from './tool/png.ts';
export { RunningCalls } from './tool/running-calls.ts';
export {
  type Annotations,
  type CallContext,
  combineServers,
  defineTool,
  type Prompt,
  READS_LOCAL_DATA,
  type Resource,
  type Tool,
  type ToolServer,
  withoutWrites,
} from './tool/tool.ts';
export type { Hook } from './transport/hook.ts';
export { Grants } from './transport/oauth/grants.ts';
export {
  readTransportSettings,
  TRANSPORT_VARIABLES,
  TRANSPORTS,
  type TransportFlags,
  type TransportSettings,
} from './transport/settings.ts';
export { describeReply, waitInWords } from './upstream/describe.ts';
export { pathSegment } from './upstream/path-segment.ts';
export type { PauseSharing } from './upstream/pause.ts';
export { isSuccess, type Reply } from './upstream/reply.ts';
export { Upstream, type UpstreamLimits } from './upstream/upstream.ts';
export { outcomeOf, WriteError } from './upstream/write-error.ts';
export { isRecord, parseJsonWith, parseWith, tryJson } from './validation.ts';
