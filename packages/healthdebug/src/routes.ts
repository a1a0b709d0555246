// The backend's routes are not public. These follow ToGO's conventions and are our assumption.
import { parseConfig, pathSegment, type Settings } from '@vitals/core';
import * as z from 'zod';

/**
 * The schema of a route's override in config.json. Its defaults are the first method and `path`.
 * `fields` maps our argument's name to the backend's, as in `{ "name": "food" }`.
 */
function route<Method extends string>(
  methods: [Method, ...Method[]],
  path: string,
  field?: string,
) {
  const fields = z.strictObject(field ? { [field]: z.string().min(1).default(field) } : {});
  return z
    .strictObject({
      method: z
        .preprocess((given) => String(given).toUpperCase(), z.enum(methods))
        .default(methods[0]),
      path: z.string().startsWith('/').default(path),
      fields: fields.prefault({}),
    })
    .prefault({});
}

const writeRoute = (path: string, field?: string) => route(['POST', 'PUT', 'PATCH'], path, field);
const readRoute = (path: string, field?: string) => route(['GET', 'POST'], path, field);

const routesSchema = z.strictObject({
  log_water: writeRoute('/api/hydration_entries'),
  log_caffeine: writeRoute('/api/caffeine_entries', 'kind'),
  log_meal: writeRoute('/api/nutrition_entries', 'name'),
  log_medication: writeRoute('/api/medication_entries', 'name'),
  check_trigger: readRoute('/api/triggers/lookup', 'name'),
  today_status: readRoute('/api/today'),
  pomodoro_status: readRoute('/api/pomodoro'),
  list_notifications: readRoute('/api/notifications?unread=true'),
});

const sectionSchema = z.strictObject({
  api_url: z.string().optional(),
  routes: routesSchema.prefault({}),
});
const configSchema = z.object({ healthdebug: sectionSchema.prefault({}) });

type Routes = z.output<typeof routesSchema>;
export type ToolName = keyof Routes;
export type Route = Routes[ToolName];
export type Values = Record<string, string>;

export function readHealthDebugConfig(
  settings: Pick<Settings, 'config' | 'configPath' | 'variables'>,
) {
  const { api_url, routes } = parseConfig(configSchema, settings).healthdebug;
  const url = settings.variables.HEALTHDEBUG_API_URL ?? api_url;
  const token = settings.variables.HEALTHDEBUG_TOKEN;
  return { url, token, routes };
}
export type HealthDebugConfig = ReturnType<typeof readHealthDebugConfig>;

/** Puts each value in its `{placeholder}` in the path, or else in the query or the body. */
export function requestFor({ method, path, fields }: Route, values: Values) {
  const rest: Values = {};
  let filled = path;
  for (const [ours, value] of Object.entries(values)) {
    const theirs = fields[ours] ?? ours;
    const placeholder = [`{${theirs}}`, `{${ours}}`].find((name) => path.includes(name));
    if (placeholder) filled = filled.replace(placeholder, () => pathSegment(value));
    else rest[theirs] = value;
  }
  return method === 'GET' ? { path: filled, query: rest } : { path: filled, body: rest };
}
