export const at = (time, day = 10) => `2025-03-${day} ${time}:00 +0000`;
export const body = (name, units, ...data) =>
  JSON.stringify({ data: { metrics: [{ name, units, data }] } });
export const stepBuckets = (...pairs) =>
  body(
    'step_count',
    'count',
    ...pairs.map(([time, qty, source]) => ({ date: at(time), qty, source })),
  );
export const water = (...pairs) =>
  body('dietary_water', 'mL', ...pairs.map(([time, qty, day]) => ({ date: at(time, day), qty })));
export const workoutsBody = (...workouts) => JSON.stringify({ data: { workouts } });
export const sleepBody = (...data) => body('sleep_analysis', 'hr', ...data);
