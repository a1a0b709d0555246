// What lifters call exercises, where that is not a part of Hevy's title or fits many titles.
import { partition } from 'es-toolkit';
import { nameKey, withoutEquipment, wordsOf } from './exercise-names.ts';

/** Names, and the titles that they can mean, likeliest first. No brackets means any equipment. */
const GYM_NAMES: [names: string, titles: string[]][] = [
  ['bench, flat bench, flat bench press', ['Bench Press (Barbell)', 'Bench Press']],
  ['incline, incline bench, incline press', ['Incline Bench Press', 'Incline Chest Press']],
  ['decline, decline bench, decline press', ['Decline Bench Press']],
  ['close grip bench, cgbp', ['Bench Press - Close Grip']],
  ['back squat, high bar squat, low bar squat', ['Squat (Barbell)']],
  ['bulgarians, bulgarian squat, bss', ['Bulgarian Split Squat']],
  ['deads, dl, conventional deadlift', ['Deadlift (Barbell)', 'Deadlift']],
  ['sldl, stiff leg deadlift, stiff legged deadlift', ['Straight Leg Deadlift']],
  ['hex bar deadlift', ['Deadlift (Trap bar)']],
  [
    'military, military press',
    ['Standing Military Press', 'Overhead Press (Barbell)', 'Overhead Press'],
  ],
  ['strict press, standing press', ['Overhead Press (Barbell)', 'Overhead Press']],
  ['curls, arm curls', ['Bicep Curl']],
  ['hammers', ['Hammer Curl']],
  ['ez curls, ez bar curls', ['EZ Bar Biceps Curl']],
  ['skulls, lying triceps extension, french press', ['Skullcrusher']],
  ['pushdowns, pressdowns, triceps pressdowns', ['Triceps Pushdown', 'Triceps Rope Pushdown']],
  ['laterals, side laterals, side raises, side lateral raises, lat raises', ['Lateral Raise']],
  ['rear delts, rear delt flyes, reverse flyes', ['Rear Delt Reverse Fly']],
  ['reverse pec deck', ['Rear Delt Reverse Fly (Machine)']],
  ['pec deck, pec flyes', ['Butterfly (Pec Deck)', 'Chest Fly (Machine)']],
  ['pulldowns, lat pulls', ['Lat Pulldown']],
  ['chins', ['Chin Up']],
  ['ham curls, hamstring curls', ['Lying Leg Curl', 'Seated Leg Curl']],
  ['quad extensions', ['Leg Extension']],
  ['hypers, hyperextensions', ['Back Extension']],
  ['ghr', ['Glute Ham Raise']],
  ['c&j, cnj, clean & jerk', ['Clean and Jerk']],
  ['hspu', ['Handstand Push Up']],
  ['farmer carry, farmers carries', ['Farmers Walk']],
  ['rower, erg', ['Rowing Machine']],
  ['skipping', ['Jump Rope']],
];

const TITLES_BY_KEY = new Map(
  GYM_NAMES.flatMap(([names, titles]) =>
    names.split(', ').map((name) => [nameKey(name), titles] as const),
  ),
);

const EQUIPMENT = new Set(wordsOf('barbell dumbbell kettlebell cable machine smith band'));

/** "db curls" gives "Bicep Curl (dumbbell)". A name that is no gym name gives nothing. */
export function titlesForGymName(name: string): string[] {
  const [equipment, rest] = partition(wordsOf(name), (word) => EQUIPMENT.has(word));
  const titles = TITLES_BY_KEY.get(rest.sort().join(' ')) ?? [];
  if (equipment.length === 0) return titles;
  return titles.map((title) => `${withoutEquipment(title)} (${equipment.join(' ')})`);
}
