// A life as far as it had been recorded at some moment.
import { sumBy } from 'es-toolkit';
import { HOUR, MINUTE } from '../durations.ts';
import { atHour, type Day, inBedSpan, type Span } from './day.ts';
import { NO_EXTRAS } from './extras.ts';
import { APP_STOPS_LATER, SAVING_DELAY } from './writer.ts';

/** No day is longer, even when the clocks go back. */
const LONGEST_DAY = 26 * HOUR;

const BEFORE_NINE = {
  flights: undefined,
  exerciseMinutes: undefined,
  restingHeartRate: undefined,
  hrv: undefined,
  flow: undefined,
  oxygenPercent: undefined,
  weightKg: undefined,
  bodyFatPercent: undefined,
  bodyMassIndex: undefined,
  vo2Max: undefined,
} satisfies Partial<Day>;

const minutesOf = (spans: Span[]) => sumBy(spans, ({ start, end }) => (end - start) / MINUTE);

/** Keeps what had ended by `limit`. The Watch saves a night only once it is over. */
function cutDay(day: Day, limit: number): Day {
  const ended = <Item extends Span>(spans: Item[]) => spans.filter(({ end }) => end <= limit);
  const taken = <Item extends { at: number }>(items: Item[]) =>
    items.filter(({ at }) => at <= limit);
  const nine = atHour(day, 9);
  const isUp = (inBedSpan(day)?.end ?? limit) <= limit;
  const workouts = day.workouts.filter(({ end }) => end + APP_STOPS_LATER <= limit);
  const minutesToCome = minutesOf(day.workouts) - minutesOf(workouts);
  const standSamples = ended(day.standSamples);
  // Where there are no samples, the ring fills by at most one an hour.
  const standHours =
    day.standSamples.length > 0
      ? standSamples.filter(({ stood }) => stood).length
      : Math.min(day.standHours, Math.max(Math.floor((limit - atHour(day, 6)) / HOUR), 0));
  return {
    ...day,
    walks: ended(day.walks),
    workouts,
    night: isUp ? day.night : [],
    nightReadings: isUp ? day.nightReadings : NO_EXTRAS.nightReadings,
    nap: day.nap && ended([day.nap])[0],
    heartRates: taken(day.heartRates),
    activeKcal: day.activeKcal.filter((_, hour) => nine + (hour + 1) * HOUR <= limit),
    waterMl: day.waterMl.filter((_, hour) => nine + hour * HOUR <= limit),
    exerciseMinutes: day.exerciseMinutes && day.exerciseMinutes - minutesToCome,
    standHours,
    standSamples,
    bloodPressures: taken(day.bloodPressures),
    meals: taken(day.meals),
    ecgs: taken(day.ecgs),
    clinicalRecords: taken(day.clinicalRecords),
    caffeineMg: taken(day.caffeineMg),
    alcoholicDrinks: taken(day.alcoholicDrinks),
    basalKcal: ended(day.basalKcal),
    walkingKmPerHour: taken(day.walkingKmPerHour),
    heartRateRecoveries: taken(day.heartRateRecoveries),
    daylight: ended(day.daylight),
    mindfulSessions: ended(day.mindfulSessions),
    highHeartRateAlerts: ended(day.highHeartRateAlerts),
    ...(nine > limit && BEFORE_NINE),
  };
}

/** The ground truth of an export that is made at `moment`, in seconds since 1970. */
export function cutAt(life: Day[], moment: number): Day[] {
  const limit = moment - SAVING_DELAY;
  return life
    .filter(({ midnight }) => midnight <= moment)
    .map((day) => (day.midnight + LONGEST_DAY <= limit ? day : cutDay(day, limit)));
}
