import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withDatabase } from '../src/db/duckdb.ts';
import { withRoutes } from '../src/derive/inside-workouts/with-routes.ts';
import { RECORDED_SCHEMA } from '../src/formats/recorded-schema.ts';
import { openRecordedWriter } from '../src/formats/recorded-writer.ts';
import { joinPoints, pointsOf } from '../src/formats/route-points.ts';

const ROUTES = 5;
const timesOf = (id, length) => Array.from({ length }, (_, at) => id * 10_000 + at);

async function timesByWorkout(lengths, workouts) {
  return withDatabase(':memory:', {}, async ({ connection }) => {
    await connection.run(RECORDED_SCHEMA);
    const writer = await openRecordedWriter(connection);
    for (const [id, length] of lengths.entries()) {
      const column = new Float64Array(timesOf(id + 1, length));
      writer.addRoute(
        id + 1,
        pointsOf(() => column),
      );
    }
    writer.close();
    const found = new Map();
    for await (const { workout, pieces } of withRoutes(connection, 'memory', workouts)) {
      found.set(workout, [...joinPoints(pieces).times]);
    }
    return workouts.map((workout) => found.get(workout));
  });
}

test('each workout gets its routes whole, however they are shared, ordered or cut into chunks', async () => {
  const length = fc.constantFrom(1, 700, 2047, 2048, 2049, 5000);
  const lengths = fc.array(length, { minLength: ROUTES, maxLength: ROUTES });
  const routeLists = fc.array(fc.uniqueArray(fc.integer({ min: 1, max: ROUTES })));
  const isWhole = fc.asyncProperty(lengths, routeLists, async (lengths, lists) => {
    const workouts = lists.map((ids) => ({ routes: JSON.stringify(ids) }));
    const expected = lists.map((ids) => ids.flatMap((id) => timesOf(id, lengths[id - 1])));
    expect((await timesByWorkout(lengths, workouts)).map(String)).toEqual(expected.map(String));
  });
  await fc.assert(isWhole, { seed: 1, numRuns: 15 });
});
