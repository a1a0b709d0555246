// A CSV export has no templates, so an exercise's type and muscle group are guessed.
import type { Exercise, Template, TrainingSet } from '../api/shapes.ts';

/** The first match wins, so the more specific come first. English names only. */
const MUSCLES: [string, RegExp][] = [
  ['cardio', /treadmill|running|cycling|elliptical|rowing machine/],
  ['cardio', /stair|jump rope|swim|spinning|^walking$/],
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
  ['shoulders', /shoulder|overhead press|lateral raise|front raise|face pull/],
  ['shoulders', /rear delt|reverse fly|arnold|upright|military/],
  ['lats', /pulldown|pull.?up|chin.?up|pullover/],
  ['upper_back', /\brows?\b/],
  ['lower_back', /back extension|hyperextension/],
  ['chest', /bench|chest|fly|pec|push.?up|\bdips?\b/],
];

function guessType(name: string, sets: TrainingSet[]): string {
  const has = (field: keyof TrainingSet) => sets.some((set) => set[field]);
  if (/assist|asistid|unterstützt/.test(name)) return 'bodyweight_assisted';
  if (has('distance_meters')) {
    return has('weight_kg') ? 'short_distance_weight' : 'distance_duration';
  }
  if (!has('reps') && has('duration_seconds')) {
    return has('weight_kg') ? 'weight_duration' : 'duration';
  }
  if (name.includes('weighted')) return 'bodyweight_weighted';
  return has('weight_kg') ? 'weight_reps' : 'reps_only';
}

function guessMuscle(name: string): string | null {
  const match = MUSCLES.find(([, pattern]) => pattern.test(name));
  return match?.[0] ?? null;
}

/** `performed` has each time that the exercise was done. The first gives the title. */
export function guessTemplate(id: string, performed: Exercise[]): Template {
  const title = performed[0]?.title ?? id;
  const name = title.toLowerCase();
  const sets = performed.flatMap((exercise) => exercise.sets);
  return {
    id,
    title,
    type: guessType(name, sets),
    primary_muscle_group: guessMuscle(name),
    secondary_muscle_groups: [],
    equipment: null,
    is_custom: false,
  };
}
