import { isOnEarth, NUMBERS_PER_POINT, type PackedPoints } from '../workout-details.ts';

/** Over five days at one a second. */
const MOST_POINTS = 500_000;

/** The readable points of one route, as plain data that is cheap to send between threads. */
export interface Route {
  /** The first place, even if it has no time. */
  start: { lat: number; lon: number } | undefined;
  points: PackedPoints;
  /** How many had no place on earth, or were over the limit. */
  dropped: number;
}

export class PointList {
  private readonly numbers: number[] = [];
  private start: Route['start'];
  private dropped = 0;

  add(time: number, lat: number, lon: number, elevation: number, speed: number): void {
    const isFull = this.numbers.length === MOST_POINTS * NUMBERS_PER_POINT;
    if (isFull || !isOnEarth(lat, lon)) {
      this.dropped++;
      return;
    }
    this.start ??= { lat, lon };
    if (!Number.isNaN(time))
      this.numbers.push(time, lat, lon, storable(elevation), storable(speed));
  }

  route(): Route {
    return { start: this.start, points: new Float64Array(this.numbers), dropped: this.dropped };
  }
}

/** No height in metres or speed is near it, and a far larger number would not fit its column. */
const LARGEST_FIGURE = 1e6;
const storable = (figure: number) => (Math.abs(figure) < LARGEST_FIGURE ? figure : Number.NaN);
