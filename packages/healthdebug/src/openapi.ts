// Compares a route with the backend's OpenAPI document.
import { difference } from 'es-toolkit';
import * as z from 'zod';
import type { Route } from './routes.ts';

const bodySchema = z.object({
  $ref: z.string().optional(),
  properties: z.record(z.string(), z.unknown()).default({}),
  required: z.array(z.string()).nullish(),
});

const operationSchema = z.object({
  parameters: z
    .array(z.object({ name: z.string(), in: z.string(), required: z.boolean().optional() }))
    .catch([]),
  requestBody: z
    .object({ content: z.record(z.string(), z.object({ schema: bodySchema })) })
    .optional()
    .catch(undefined),
});
type Operation = z.output<typeof operationSchema>;

export const openApiSchema = z.object({
  paths: z.record(z.string(), z.record(z.string(), z.unknown())),
  components: z.object({ schemas: z.record(z.string(), z.unknown()) }).catch({ schemas: {} }),
});
export type OpenApi = z.output<typeof openApiSchema>;

/** `/foods/{name}?a=1` and `/foods/{id}` both give `/foods/{}`. */
function templateOf(path: string): string {
  return path.replace(/\?.*/, '').replace(/\{[^}]*\}/g, '{}');
}

function findOperation({ method, path }: Route, document: OpenApi): Operation | undefined {
  const listed = Object.keys(document.paths).find(
    (other) => templateOf(other) === templateOf(path),
  );
  if (listed === undefined) return undefined;
  return operationSchema.safeParse(document.paths[listed]?.[method.toLowerCase()]).data;
}

function bodyOf({ requestBody }: Operation, document: OpenApi) {
  const schema = requestBody?.content['application/json']?.schema;
  if (!schema?.$ref) return schema;
  const name = schema.$ref.split('/').at(-1) ?? '';
  return bodySchema.safeParse(document.components.schemas[name]).data;
}

/** How the document disagrees with a route. Undefined where it does not list the route. */
export function differencesFrom(document: OpenApi, route: Route): string[] | undefined {
  const operation = findOperation(route, document);
  if (!operation) return undefined;

  const body = bodyOf(operation, document);
  const query = operation.parameters.filter((parameter) => parameter.in === 'query');
  const queryNames = query.map(({ name }) => name);
  const accepted = route.method === 'GET' ? queryNames : Object.keys(body?.properties ?? {});
  const requiredInQuery = query.filter(({ required }) => required).map(({ name }) => name);
  const required = [...requiredInQuery, ...(body?.required ?? [])];

  // A route has one field at most, so a placeholder in the path leaves none to send.
  const sent = route.path.includes('{') ? [] : Object.values(route.fields);
  const fixedInPath = [...new URLSearchParams(route.path.split('?')[1]).keys()];

  const unknown = difference(sent, accepted);
  const missing = difference(required, [...sent, ...fixedInPath]);
  return [
    ...unknown.map(
      (name) => `it has no field "${name}" (it has: ${accepted.join(', ') || 'none'})`,
    ),
    ...missing.map((name) => `it requires "${name}"`),
  ];
}

export function pathsWithMethod({ paths }: OpenApi, method: string): string[] {
  return Object.keys(paths).filter((path) => paths[path]?.[method.toLowerCase()]);
}
