export interface Place {
  name: string;
  lat: number;
  lon: number;
  radiusKm: number;
}

const EARTH_RADIUS_KM = 6371;

/** Tests whether a workout started inside the place's circle, by the haversine formula. */
export function nearSql({ lat, lon, radiusKm }: Place): string {
  const northSouth = `sin(radians(start_lat - (${lat})) / 2) ^ 2`;
  const eastWest = `sin(radians(start_lon - (${lon})) / 2) ^ 2`;
  const haversine = `${northSouth} + cos(radians(start_lat)) * cos(radians(${lat})) * ${eastWest}`;
  return `${2 * EARTH_RADIUS_KM} * asin(least(1, sqrt(${haversine}))) <= ${radiusKm}`;
}
