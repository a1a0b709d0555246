import { closedLater, repositoryPath, temporaryFolder } from '@vitals/testkit';
import {
  answersFileSchema,
  ask,
  Build,
  bearer,
  homeFileSchema,
  LIST_TOOLS,
  openHealthOnlyHome,
  openHome,
  postJson,
  refreshTokens,
} from '@vitals/testkit/release';
import { describe, expect, test } from 'vitest';
import { fixturePath, RELEASES, readFixture } from './release-support.ts';

/** Such as "run_sql daily 60", for the page of `daily` that starts at row 60. */
function titled(answer) {
  const [, table, offset] = /FROM (\w+).*OFFSET (\d+)/.exec(answer.args.sql ?? '') ?? [];
  return [[answer.tool, table, offset].join(' ').trim(), answer];
}

describe.each(RELEASES)('a home of release %s', async (release) => {
  const fixture = readFixture(release, 'home.json', homeFileSchema);
  const build = new Build(repositoryPath(''), fixture.now);
  const zip = fixturePath(release, 'home.zip');
  const home = closedLater(await openHome(build, zip, fixture, temporaryFolder()));

  test.each(fixture.answers.map(titled))('answers %s as released', async (_title, answer) => {
    expect(await ask(home.server, answer.tool, answer.args)).toMatchObject(answer.reply);
  });

  test('says to import again for what that release did not read', async () => {
    const { missing } = await home.server.call('describe_data', {});
    const status = 'import again to get these';
    const tables = ['route_points', 'best_efforts', 'workout_laps', 'ecgs', 'lab_results'];
    expect(missing).toEqual(
      expect.arrayContaining([
        ...tables.map((table) => expect.objectContaining({ table, status })),
        expect.objectContaining({ table: 'night_vitals', column: 'hrv_rmssd_ms', status }),
      ]),
    );
  });

  test("sends a routine's stored notes again on an edit", async () => {
    const { notes, atHevy } = fixture.routine;
    await home.server.call('update-routine', { routineId: atHevy.id, title: 'Heavier' });
    const sent = home.hevy.requests.find(({ method }) => method === 'PUT');
    expect(JSON.parse(sent.body).routine).toMatchObject({ title: 'Heavier', notes });
  });

  test('does not send a settled Health Debug entry again', async () => {
    const { tool, args, key, state } = fixture.settledEntry;
    const requestsBefore = home.healthDebug.requests.length;
    const reply = await home.server.call(tool, args);
    expect(reply).toMatchObject({ logged: false, idempotency_key: key, state });
    expect(home.healthDebug.requests).toHaveLength(requestsBefore);
  });

  test('retries an entry of unknown outcome under its first key', async () => {
    const { tool, args, key } = fixture.unknownEntry;
    await home.server.call(tool, args);
    expect(home.healthDebug.requests.at(-1).headers['idempotency-key']).toBe(key);
  });

  test('lists its OAuth grants', async () => {
    expect(await build.json(['vitals', 'grants'], home.env)).toMatchObject(fixture.grants);
  });

  test.each(fixture.credentials)('lets the client of $path in, and renews it', async (stored) => {
    const { url } = home.server;
    const statusWith = async (token) =>
      (await postJson(url + stored.path, LIST_TOOLS, bearer(token))).status;
    expect(await statusWith('vitals_at_never_issued')).toBe(401);
    expect(await statusWith(stored.access_token)).toBe(200);
    const renewed = await refreshTokens(url, stored);
    expect(await statusWith(renewed.access_token)).toBe(200);
  });
});

describe.each(RELEASES)('a home of release %s with additions only', async (release) => {
  const fixture = readFixture(release, 'additions-only.json', answersFileSchema);
  const build = new Build(repositoryPath(''), fixture.now);
  const zip = fixturePath(release, 'additions-only.zip');
  const home = closedLater(await openHealthOnlyHome(build, zip, temporaryFolder()));

  test.each(fixture.answers.map(titled))('answers %s as released', async (_title, answer) => {
    expect(await ask(home.server, answer.tool, answer.args)).toMatchObject(answer.reply);
  });
});
