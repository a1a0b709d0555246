import type { Received } from '../../loopback.ts';
import type { Route } from '../../router.ts';
import type { HevyAccount } from '../account.ts';
import { routineBody } from '../bodies.ts';
import type { HevySwitches } from '../switches.ts';
import { created, found, ok, page, parsed, refusal, unknownTemplate, wrapped } from './replies.ts';

export function routineRoutes(account: HevyAccount, switches: HevySwitches): Route[] {
  const stored = (id: string) => found(account.routines.get(id));

  function list(request: Received) {
    return page(request, switches, {
      key: 'routines',
      items: [...account.routines.values()],
      show: (routine) => account.showRoutine(routine),
    });
  }

  function create({ json }: Received) {
    const { routine } = parsed(routineBody('POST'), json);
    if (!account.hasTemplatesOf(routine)) {
      // Hevy refuses the request, but leaves an empty routine behind.
      account.saveRoutine({ title: routine.title, exercises: [] });
      return unknownTemplate();
    }
    const saved = account.saveRoutine(routine);
    return created(wrapped(switches, 'routine', account.showRoutine(saved)));
  }

  function update({ json }: Received, id: string) {
    const before = stored(id);
    const { routine } = parsed(routineBody('PUT'), json);
    if (switches.folderIdOnPut === 'refused') {
      if ('folder_id' in routine) return refusal(400, '"routine.folder_id" is not allowed');
      routine.folder_id = before.body.folder_id;
    }
    if (!account.hasTemplatesOf(routine)) return unknownTemplate();
    const saved = account.saveRoutine(routine, id);
    return ok(wrapped(switches, 'routine', account.showRoutine(saved)));
  }

  function remove(_request: Received, id: string) {
    if (!switches.deletesRoutines || !account.routines.has(id)) return refusal(404, 'Not found');
    account.routines.delete(id);
    return ok();
  }

  return [
    ['GET /v1/routines', list],
    ['GET /v1/routines/:id', (_, id) => ok({ routine: account.showRoutine(stored(id)) })],
    ['POST /v1/routines', create],
    ['PUT /v1/routines/:id', update],
    ['DELETE /v1/routines/:id', remove],
  ];
}
