import { randomUUID } from 'node:crypto';
import type { Received } from '../../loopback.ts';
import type { Route } from '../../router.ts';
import type { HevyAccount } from '../account.ts';
import { templateBody } from '../bodies.ts';
import type { HevySwitches } from '../switches.ts';
import { found, ok, page, parsed } from './replies.ts';

export function templateRoutes(account: HevyAccount, switches: HevySwitches): Route[] {
  function list(request: Received) {
    const items = account.templates;
    return page(request, switches, { key: 'exercise_templates', items, maxPageSize: 100 });
  }

  /** The reply is the new id as plain text, not JSON. */
  function create({ json }: Received) {
    const { exercise } = parsed(templateBody, json);
    const id = randomUUID();
    account.templates.push({
      id,
      title: exercise.title,
      type: exercise.exercise_type,
      primary_muscle_group: exercise.muscle_group,
      secondary_muscle_groups: exercise.other_muscles ?? [],
      equipment: exercise.equipment_category,
      is_custom: true,
    });
    return ok(id);
  }

  return [
    ['GET /v1/exercise_templates', list],
    ['GET /v1/exercise_templates/:id', (_, id) => ok(found(account.template(id)))],
    ['POST /v1/exercise_templates', create],
  ];
}
