// The backend's routes are not public. These follow ToGO's conventions and are our assumption.
import { parseConfig, pathSegment, type Settings } from '@vitals/core';
import { z } from 'zod';

/** `fields` maps each of our argument names to the backend's. */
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

const writes = (path: string, field?: string) => route(['POST', 'PUT', 'PATCH'], path, field);
const reads = (path: string, field?: string) => route(['GET', 'POST'], path, field);

const routesSchema = z.strictObject({
  log_water: writes('/api/hydration_entries'),
  log_caffeine: writes('/api/caffeine_entries', 'kind'),
  log_meal: writes('/api/nutrition_entries', 'name'),
  log_medication: writes('/api/medication_entries', 'name'),
  check_trigger: reads('/api/triggers/lookup', 'name'),
  today_status: reads('/api/today'),
  pomodoro_status: reads('/api/pomodoro'),
  list_notifications: reads('/api/notifications?unread=true'),
});

export type Routes = z.output<typeof routesSchema>;
export type ToolName = keyof Routes;
export type Route = Routes[ToolName];
export type Values = Record<string, string>;

export function readHealthDebugConfig(
  settings: Pick<Settings, 'config' | 'configPath' | 'variables'>,
) {
  const section = z.strictObject({
    api_url: z.string().optional(),
    routes: routesSchema.prefault({}),
  });
  const { api_url, routes } = parseConfig(
    z.object({ healthdebug: section.prefault({}) }),
    settings,
  ).healthdebug;
  const { HEALTHDEBUG_API_URL: url = api_url, HEALTHDEBUG_TOKEN: token } = settings.variables;
  return { url, token, routes };
}
export type HealthDebugConfig = ReturnType<typeof readHealthDebugConfig>;

/** Puts each value where its route wants it: in a `{placeholder}`, else in the query or the body. */
export function requestFor({ method, path, fields }: Route, values: Values) {
  const rest: Values = {};
  let filled = path;
  for (const [ours, value] of Object.entries(values)) {
    const theirs = fields[ours] ?? ours;
    const placeholder = [`{${theirs}}`, `{${ours}}`].find((name) => path.includes(name));
    if (placeholder) filled = filled.replace(placeholder, () => pathSegment(value));
    else rest[theirs] = value;
  }
  return { path: filled, ...(method === 'GET' ? { query: rest } : { body: rest }) };
}
