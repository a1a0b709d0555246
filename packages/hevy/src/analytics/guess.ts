// A CSV export has no templates, so an exercise's type and muscle group are guessed.
import type { Template, TrainingSet } from '../api/shapes.ts';

/** The first match wins, so the more specific come first. English names only. */
const MUSCLES: [string, RegExp][] = [
  [
    'cardio',
    /treadmill|running|cycling|elliptical|rowing machine|stair|jump rope|swim|spinning|^walking$/,
  ],
  ['forearms', /wrist|forearm/],
  ['hamstrings', /leg curl|hamstring|romanian|straight leg|stiff leg|good morning/],
  ['calves', /calf|calves/],
  ['glutes', /hip thrust|glute|deadlift/],
  ['abductors', /abduct/],
  ['adductors', /adduct/],
  ['abdominals', /crunch|plank|sit.?up|leg raise|knee raise|\babs?\b|twist/],
  ['quadriceps', /squat|leg press|leg extension|lunge|step.?up/],
  ['triceps', /tricep|skull|pushdown|close grip.*bench|bench.*close grip/],
  ['biceps', /curl/],
  ['traps', /shrug/],
  [
    'shoulders',
    /shoulder|overhead press|lateral raise|front raise|face pull|rear delt|reverse fly|arnold|upright|military/,
  ],
  ['lats', /pulldown|pull.?up|chin.?up|pullover/],
  ['upper_back', /\brows?\b/],
  ['lower_back', /back extension|hyperextension/],
  ['chest', /bench|chest|fly|pec|push.?up|\bdips?\b/],
];

function typeOf(title: string, sets: TrainingSet[]): string {
  const has = (field: keyof TrainingSet) => sets.some((set) => set[field]);
  if (/assist|asistid|unterstützt/.test(title)) return 'bodyweight_assisted';
  if (has('distance_meters'))
    return has('weight_kg') ? 'short_distance_weight' : 'distance_duration';
  if (!has('reps') && has('duration_seconds'))
    return has('weight_kg') ? 'weight_duration' : 'duration';
  if (/weighted/.test(title)) return 'bodyweight_weighted';
  return has('weight_kg') ? 'weight_reps' : 'reps_only';
}

export function guessTemplate(id: string, title: string, sets: TrainingSet[]): Template {
  const name = title.toLowerCase();
  return {
    id,
    title,
    type: typeOf(name, sets),
    primary_muscle_group: MUSCLES.find(([, words]) => words.test(name))?.[0] ?? null,
    secondary_muscle_groups: [],
    equipment: null,
    is_custom: false,
  };
}
