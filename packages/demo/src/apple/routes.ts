// Whole routes: a loop from the workout's place, as long as the workout, at a pace that varies.
import { range } from 'es-toolkit';
import { Random } from '../random.ts';
import { type Day, PLACES, type Workout } from './day.ts';

const METRES_PER_DEGREE = 111_195;
/** Routes take far more room than records, so only the last days of a life have them. */
const ROUTED_DAYS = 90;
const SECONDS_BETWEEN_POINTS = 5;
const PACE_WAVES = 3;
const FULL_TURN = 2 * Math.PI;

export function withRoutes(life: Day[]): Day[] {
  return life.map((day, index) =>
    index < life.length - ROUTED_DAYS
      ? day
      : { ...day, secondsBetweenPoints: SECONDS_BETWEEN_POINTS },
  );
}

/** Its random numbers come from the workout's start, so they change no other data. */
export function wholeRouteGpx(
  { start, end, km = 0, place = 'Austin' }: Workout,
  step: number,
): string {
  const random = new Random(start);
  const [startLat, startLon] = PLACES[place];
  const metresPerDegreeEast = METRES_PER_DEGREE * Math.cos((startLat * Math.PI) / 180);
  const radius = (km * 1000) / FULL_TURN;
  const heading = random.next() * FULL_TURN;
  const surge = random.around(0.1, 0.05, 3);
  const hill = random.int(5, 30);

  const points = [...range(start, end, step), end].map((time) => {
    const share = (time - start) / (end - start);
    const wave = share * PACE_WAVES * FULL_TURN;
    const angle = heading + share * FULL_TURN + (surge * Math.sin(wave)) / PACE_WAVES;
    const lat = startLat + (radius * (Math.sin(angle) - Math.sin(heading))) / METRES_PER_DEGREE;
    const lon = startLon + (radius * (Math.cos(angle) - Math.cos(heading))) / metresPerDegreeEast;
    const speed = ((km * 1000) / (end - start)) * (1 + surge * Math.cos(wave));
    const figure = (centre: number, reach: number) =>
      (centre + (random.next() - 0.5) * reach).toFixed(6);
    return (
      `      <trkpt lon="${lon.toFixed(6)}" lat="${lat.toFixed(6)}">` +
      `<ele>${figure(150 + hill * Math.sin(2 * angle), 0.2)}</ele>` +
      `<time>${new Date(time * 1000).toISOString().slice(0, 19)}Z</time>` +
      `<extensions><speed>${figure(speed, 0.1)}</speed><course>${figure(180, 20)}</course>` +
      `<hAcc>${figure(2, 1)}</hAcc><vAcc>${figure(1.5, 1)}</vAcc></extensions></trkpt>\n`
    );
  });
  return `<?xml version="1.0" encoding="UTF-8"?>
<gpx version="1.1" creator="Apple Health Export">
  <trk>
    <trkseg>
${points.join('')}    </trkseg>
  </trk>
</gpx>
`;
}
