// Questions written without sight of the code, to be scored once: after a fix that one of them
// prompted, their score is no longer an estimate. They are model-labelled, and each typed call was
// written once, untried. Three of the 200 are left out, since the invented data has no timed routes
// (two on splits) and no alerts of a low heart rate.
import { questions as activity } from './questions/activity.ts';
import { questions as body } from './questions/body.ts';
import { questions as heart } from './questions/heart.ts';
import { questions as lifting } from './questions/lifting.ts';
import { questions as nutrition } from './questions/nutrition.ts';
import { questions as sleep } from './questions/sleep.ts';
import { questions as summaries } from './questions/summaries.ts';
import { questions as workouts } from './questions/workouts.ts';

export const TEXTED = [
  activity,
  sleep,
  heart,
  body,
  nutrition,
  workouts,
  lifting,
  summaries,
].flat();
