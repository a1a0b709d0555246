export interface Place {
  name: string;
  lat: number;
  lon: number;
  radiusKm: number;
}

const EARTH_RADIUS_KM = 6371;

export function nearSql({ lat, lon, radiusKm }: Place): string {
  const haversine =
    `sin(radians(start_lat - (${lat})) / 2) ^ 2 + cos(radians(start_lat)) * cos(radians(${lat})) * ` +
    `sin(radians(start_lon - (${lon})) / 2) ^ 2`;
  return `${2 * EARTH_RADIUS_KM} * asin(least(1, sqrt(${haversine}))) <= ${radiusKm}`;
}
