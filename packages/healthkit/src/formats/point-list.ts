import { isOnEarth, pointsOf, type RoutePoints } from './route-points.ts';

/** Over five days at one a second. */
const MOST_POINTS = 500_000;

/** The readable points of one route, as plain data that is cheap to send between threads. */
export interface Route {
  /** The first place, even if it has no time. */
  start: { lat: number; lon: number } | undefined;
  points: RoutePoints;
  /** How many had no place on earth, or were over the limit. */
  dropped: number;
}

export class PointList {
  private readonly times: number[] = [];
  private readonly lats: number[] = [];
  private readonly lons: number[] = [];
  private readonly elevations: number[] = [];
  private readonly speeds: number[] = [];
  private start: Route['start'];
  private dropped = 0;

  add(time: number, lat: number, lon: number, elevation: number, speed: number): void {
    if (this.times.length === MOST_POINTS || !isOnEarth(lat, lon)) {
      this.dropped++;
      return;
    }
    this.start ??= { lat, lon };
    if (Number.isNaN(time)) return;
    this.times.push(time);
    this.lats.push(lat);
    this.lons.push(lon);
    this.elevations.push(storable(elevation));
    this.speeds.push(storable(speed));
  }

  route(): Route {
    const points = pointsOf((field) => new Float64Array(this[field]));
    return { start: this.start, points, dropped: this.dropped };
  }
}

/** No height in metres or speed is near it, and a far larger number would not fit its column. */
const LARGEST_FIGURE = 1e6;
const storable = (figure: number) => (Math.abs(figure) < LARGEST_FIGURE ? figure : Number.NaN);
