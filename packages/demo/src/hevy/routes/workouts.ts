import { orderBy } from 'es-toolkit';
import type { Received } from '../../loopback.ts';
import type { Route } from '../../router.ts';
import type { HevyAccount } from '../account.ts';
import { workoutBody } from '../bodies.ts';
import type { HevySwitches } from '../switches.ts';
import { created, found, ok, page, parsed, unknownTemplate, wrapped } from './replies.ts';

export function workoutRoutes(account: HevyAccount, switches: HevySwitches): Route[] {
  const stored = (id: string) => found(account.workouts.get(id));

  function list(request: Received) {
    return page(request, switches, {
      key: 'workouts',
      items: [...account.workouts.values()].reverse(),
      show: (workout) => account.showWorkout(workout),
    });
  }

  function save({ json }: Received, id?: string) {
    const { workout } = parsed(workoutBody, json);
    if (!account.hasTemplatesOf(workout)) throw unknownTemplate();
    const saved = account.saveWorkout(workout, id);
    return wrapped(switches, 'workout', account.showWorkout(saved));
  }

  function events(request: Received) {
    const since = Date.parse(request.url.searchParams.get('since') ?? '1970-01-01T00:00:00Z');
    const updates = [...account.workouts.values()].map((workout) => ({
      at: workout.updated_at,
      show: () => ({ type: 'updated', workout: account.showWorkout(workout) }),
    }));
    const deletions = [...account.deletions].map(([id, at]) => ({
      at,
      show: () => ({ type: 'deleted', id, deleted_at: at }),
    }));
    const changes = [...updates, ...deletions].filter(({ at }) => Date.parse(at) >= since);
    // With no events, Hevy names the list `workouts`.
    if (changes.length === 0) return ok({ page: 1, page_count: 1, workouts: [] });
    return page(request, switches, {
      key: 'events',
      items: orderBy(changes, ['at'], ['desc']),
      show: (change) => change.show(),
    });
  }

  return [
    ['GET /v1/workouts', list],
    ['GET /v1/workouts/count', () => ok({ workout_count: account.workouts.size })],
    ['GET /v1/workouts/events', events],
    ['GET /v1/workouts/:id', (_, id) => ok(account.showWorkout(stored(id)))],
    ['POST /v1/workouts', (request) => created(save(request))],
    ['PUT /v1/workouts/:id', (request, id) => ok(save(request, stored(id).id))],
  ];
}
