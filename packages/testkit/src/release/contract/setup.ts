import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { startHealthDebugStandIn } from '@vitals/demo';
import { startModelStandIn } from '../../model-stand-in.ts';
import { PUBLIC_URL } from '../requests.ts';
import { startHevy, TODAY, ZONE } from '../sample.ts';

export type Setup = Awaited<ReturnType<typeof startSetup>>;

/** An empty home, with a stand-in for every service that a build can call. */
export async function startSetup(folder: string) {
  const home = join(folder, 'home');
  mkdirSync(home, { recursive: true });
  const hevy = await startHevy();
  // Sets then have their weight in pounds as well as in kilograms.
  hevy.account.user.weight_unit = 'lbs';
  hevy.account.deleteWorkout('a-deleted-workout');
  const healthDebug = await startHealthDebugStandIn();
  // `vitals doctor` asks the model of each of the two question tools.
  const model = await startModelStandIn(['SELECT 1', 'SELECT 1']);
  return {
    folder,
    hevy,
    healthDebug,
    model,
    env: {
      ...hevy.env,
      ...healthDebug.env,
      HOME: folder,
      USERPROFILE: folder,
      APPDATA: folder,
      LOCALAPPDATA: folder,
      PORT: '0',
      PUBLIC_URL,
      AUTH_TOKEN: 'the-token-of-the-owner',
      HEALTHKIT_PUSH_TOKEN: 'the-token-for-pushes',
      HEVY_WEBHOOK_SECRET: 'the-secret-of-the-webhook',
      VITALS_HOME: home,
      VITALS_MODEL_URLS: model.url,
      VITALS_TIMEZONE: ZONE,
      VITALS_TODAY: TODAY,
    },
    async close(): Promise<void> {
      await Promise.all([hevy.close(), healthDebug.close(), model.close()]);
    },
  };
}
