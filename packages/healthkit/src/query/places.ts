import type { CityData } from 'city-timezones';
import { deburr, once } from 'es-toolkit';
import type { QueryConfig } from '../config.ts';

export interface Place {
  name: string;
  lat: number;
  lon: number;
  radiusKm: number;
}

export type PlaceFinder = (name: string) => Place | undefined;

const EARTH_RADIUS_KM = 6371;
const CITY_RADIUS_KM = 50;
/** A smaller town does not get a region's name: "Florida" is not the town in Uruguay. */
const LARGE_CITY_POPULATION = 500_000;
/** These abbreviations of US states are also words of a question. */
const WORD_LIKE_STATES = ['IN', 'ME', 'OR', 'OK', 'HI'];

const keyOf = (name: string) =>
  deburr(name)
    .toLowerCase()
    .replace(/['’]s\b/g, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

/** What a city may be called: "Austin", "Austin Texas", "Austin TX" and so on. */
function namesOf(city: CityData, regions: ReadonlySet<string>): string[] {
  const name = city.city_ascii;
  const state = WORD_LIKE_STATES.includes(city.state_ansi) ? '' : city.state_ansi;
  const withRegion = [city.province, state, city.country]
    .filter(Boolean)
    .map((region) => `${name} ${region}`);
  const isNamedLikeRegion = regions.has(city.city) && city.city !== city.country;
  if (isNamedLikeRegion && city.pop < LARGE_CITY_POPULATION) return withRegion;
  return [name, ...withRegion];
}

/** Of cities that share a name, the largest gets it; a state or country after it picks another. */
const loadCities = once(async () => {
  const { cityMapping } = (await import('city-timezones')).default;
  const countries = cityMapping.map(({ country }) => country);
  const states = cityMapping.filter(({ iso2 }) => iso2 === 'US').map(({ province }) => province);
  const regions = new Set([...countries, ...states]);

  const byName = new Map<string, Place>();
  for (const city of cityMapping.toSorted((a, b) => a.pop - b.pop)) {
    const fullName = [city.city, city.province, city.country].filter(Boolean).join(', ');
    const place = { name: fullName, lat: city.lat, lon: city.lng, radiusKm: CITY_RADIUS_KM };
    for (const name of namesOf(city, regions)) byName.set(keyOf(name), place);
  }
  return byName;
});

/** The person's own places come first. The list of cities is large, so call this only when needed. */
export async function placeFinder(
  own: QueryConfig['semantic_layer']['places'],
): Promise<PlaceFinder> {
  const cities = await loadCities();
  const ownPlaces = new Map(
    Object.entries(own).map(([name, { lat, lon, radius_km }]) => [
      keyOf(name),
      { name, lat, lon, radiusKm: radius_km },
    ]),
  );
  return (name) => ownPlaces.get(keyOf(name)) ?? cities.get(keyOf(name));
}

/** Tests whether a workout started inside the place's circle, by the haversine formula. */
export function nearSql({ lat, lon, radiusKm }: Place): string {
  const northSouth = `sin(radians(start_lat - (${lat})) / 2) ^ 2`;
  const eastWest = `sin(radians(start_lon - (${lon})) / 2) ^ 2`;
  const haversine = `${northSouth} + cos(radians(start_lat)) * cos(radians(${lat})) * ${eastWest}`;
  return `${2 * EARTH_RADIUS_KM} * asin(least(1, sqrt(${haversine}))) <= ${radiusKm}`;
}
