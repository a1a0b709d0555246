import type { CountedSet } from './counted-sets.ts';

const MUSCLES = {
  push: ['chest', 'shoulders', 'triceps'],
  pull: ['lats', 'upper_back', 'traps', 'biceps', 'forearms'],
  legs: ['quadriceps', 'hamstrings', 'glutes', 'calves', 'abductors', 'adductors'],
};
/** Hevy files these under shoulders, with the presses. */
const SHOULDER_PULL = /face pull|rear delt|reverse fly|\brow\b|pull.?apart/i;

export const PUSH_PULL_NOTE =
  `Push is ${MUSCLES.push.join(', ')}; pull is ${MUSCLES.pull.join(', ')}, ` +
  'and rows and rear-shoulder work with an English name.';

function movementOf({ muscleGroup, title }: CountedSet): string {
  if (muscleGroup === 'shoulders' && SHOULDER_PULL.test(title)) return 'pull';
  const found = Object.entries(MUSCLES).find(([, muscles]) => muscles.includes(muscleGroup));
  return found?.[0] ?? 'other';
}

export function setsByMovement(sets: CountedSet[]) {
  const movements = sets.map(movementOf);
  const count = (name: string) => movements.filter((movement) => movement === name).length;
  return { push: count('push'), pull: count('pull'), legs: count('legs'), other: count('other') };
}
