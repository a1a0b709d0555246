import { Grants, plural, randomToken, saveVariables, VitalsError } from '@vitals/core';
import type { App } from '../app.ts';
import { type Format, print, printAside, printJson } from '../terminal/output.ts';
import { renderTable } from '../terminal/table.ts';

export async function makeToken(
  { settings }: App,
  { save, json }: Format & { save?: boolean },
): Promise<void> {
  const token = randomToken('vitals');
  if (save) {
    const grants = new Grants(settings.home);
    // A damaged file must fail here, before the token is replaced by one that is never shown.
    grants.list();
    const path = saveVariables(settings.home, { AUTH_TOKEN: token });
    await grants.revoke(() => true);
    printAside(
      `Saved as AUTH_TOKEN in ${path}. All grants are revoked, ` +
        'and any earlier token stops working at the next start.',
    );
  }
  if (json) printJson({ token });
  else print(token);
}

export function listGrants({ settings }: App, { json }: Format): void {
  const grants = new Grants(settings.home).list().map((grant) => ({
    id: grant.id,
    client: grant.clientName,
    access: grant.readOnly ? 'read' : 'read write',
    resource: grant.resource,
    approved: new Date(grant.createdAt).toISOString(),
  }));
  const [first] = grants;
  if (json) printJson({ grants });
  else if (!first) print('No client has a grant.');
  else print(renderTable({ columns: Object.keys(first), rows: grants.map(Object.values) }));
}

export async function revokeGrants(
  { settings }: App,
  wanted: string,
  { json }: Format,
): Promise<void> {
  const grants = new Grants(settings.home);
  const matches = ({ id }: { id: string }) => wanted === 'all' || id === wanted;
  const revoked = grants.list().filter(matches).length;
  if (revoked === 0 && wanted !== 'all') {
    throw new VitalsError('not_found', `There is no grant ${wanted}.`, {
      next: 'List them with `vitals grants`.',
    });
  }
  await grants.revoke(matches);
  if (json) printJson({ revoked });
  else print(`Revoked ${plural(revoked, 'grant')}.`);
}
