import { type Check, check, isRecord, VitalsError } from '@vitals/core';
import { z } from 'zod';
import { Backend } from './backend.ts';
import { adviceFor, inWords, isState } from './replies.ts';
import type { HealthDebugConfig, Route } from './routes.ts';

const shapeSchema = z.object({
  $ref: z.string().optional(),
  properties: z.record(z.string(), z.unknown()).default({}),
  required: z.array(z.string()).nullish(),
});
const operationSchema = z.object({
  parameters: z
    .array(z.object({ name: z.string(), in: z.string(), required: z.boolean().optional() }))
    .catch([]),
  requestBody: z
    .object({ content: z.record(z.string(), z.object({ schema: shapeSchema })) })
    .optional()
    .catch(undefined),
});
const documentSchema = z.object({
  paths: z.record(z.string(), z.record(z.string(), z.unknown())),
  components: z.object({ schemas: z.record(z.string(), z.unknown()) }).catch({ schemas: {} }),
});
type Document = z.output<typeof documentSchema>;

const shapeOfPath = (path: string) => path.replace(/\?.*/, '').replace(/\{[^}]*\}/g, '{}');

/** How the backend's document disagrees with a route. Undefined where it does not list the route. */
function disagreements({ method, path, fields }: Route, document: Document): string[] | undefined {
  const listed = Object.entries(document.paths).find(
    ([theirs]) => shapeOfPath(theirs) === shapeOfPath(path),
  );
  const operation = operationSchema.safeParse(listed?.[1][method.toLowerCase()]).data;
  if (!operation) return undefined;
  const inline = operation.requestBody?.content['application/json']?.schema;
  const body = inline?.$ref
    ? shapeSchema.safeParse(document.components.schemas[inline.$ref.split('/').at(-1) ?? '']).data
    : inline;
  const query = operation.parameters.filter((parameter) => parameter.in === 'query');
  const known =
    method === 'GET' ? query.map(({ name }) => name) : Object.keys(body?.properties ?? {});
  const required = [
    ...query.filter((one) => one.required).map(({ name }) => name),
    ...(body?.required ?? []),
  ];
  const sent = path.includes('{') ? [] : Object.values(fields);
  const fixed = [...new URLSearchParams(path.split('?')[1]).keys()];
  return [
    ...sent
      .filter((name) => !known.includes(name))
      .map((name) => `it has no field "${name}" (it has: ${known.join(', ') || 'none'})`),
    ...required
      .filter((name) => ![...sent, ...fixed].includes(name))
      .map((name) => `it requires "${name}"`),
  ];
}

/** Checks the URL, the token and each route. It logs nothing. */
export async function checkHealthDebug(
  config: HealthDebugConfig,
  signal: AbortSignal,
): Promise<Check[]> {
  const fetchState = async (path: string, next?: string) => {
    const reply = await new Backend(config).get(path, signal);
    if (isState(reply)) return reply.json;
    throw new VitalsError('upstream', inWords(reply), { next: next ?? adviceFor(reply) });
  };
  const url = await check(config.url && !config.token ? 'Token' : 'URL', async () => {
    const health = await fetchState('/api/health', 'Check HEALTHDEBUG_API_URL.');
    return `${isRecord(health) ? (health.service ?? 'The backend') : 'The backend'} answers.`;
  });
  if (!url.ok) return [url];
  const token = await check('Token', () =>
    fetchState('/api/auth/me').then(() => 'It is accepted.'),
  );

  const found: { document?: Document | undefined } = {};
  const listing = await check('OpenAPI', async () => {
    const next = 'The routes cannot be compared without it.';
    found.document = documentSchema.safeParse(await fetchState('/openapi.json', next)).data;
    if (!found.document)
      throw new VitalsError('upstream', '/openapi.json is not an OpenAPI document.', { next });
    return `It lists ${Object.keys(found.document.paths).length} paths.`;
  });
  const { document } = found;
  if (!document) return [url, token, listing];

  const routes = Object.entries(config.routes).map(([tool, route]) =>
    check(tool, async () => {
      const [label, next] = [
        `${route.method} ${route.path}`,
        `Override healthdebug.routes.${tool} in config.json.`,
      ];
      const faults = disagreements(route, document);
      if (faults?.length === 0) return `${label} matches.`;
      if (faults)
        throw new VitalsError('config', `${label} differs: ${faults.join('; ')}.`, { next });
      // ToGO leaves some routes, such as its inbox, out of the document.
      if (route.method === 'GET' && Object.keys(route.fields).length === 0) {
        return fetchState(route.path, next).then(() => `${label} is not listed, but answers.`);
      }
      const others = Object.keys(document.paths).filter(
        (path) => document.paths[path]?.[route.method.toLowerCase()],
      );
      throw new VitalsError(
        'config',
        `${label} is not listed. ${route.method} is for: ${others.slice(0, 20).join(', ')}.`,
        { next },
      );
    }),
  );
  return [url, token, listing, ...(await Promise.all(routes))];
}
