import type { CityData } from 'city-timezones';
import { once } from 'es-toolkit';
import type { Place } from '../query/places.ts';
import { dictionary, longest, type Rule } from './rules.ts';
import { normalise } from './words.ts';

const CITY_RADIUS_KM = 50;
/** A smaller town does not get a region's name: "Florida" is not the town in Uruguay. */
const LARGE_CITY_POPULATION = 500_000;
/** These abbreviations of US states are also words of a question. */
const WORD_LIKE_STATES = ['IN', 'ME', 'OR', 'OK', 'HI'];
const MENTIONS_PLACE = /\b(near|around|close to) /;
const OPENING = /^(?:near|around|close to) (?:my |the )?/;

/** What a question may call a city: "austin", "austin texas", "austin tx" and so on. */
function namesOf(city: CityData, regions: ReadonlySet<string>): string[] {
  const name = normalise(city.city_ascii);
  const state = WORD_LIKE_STATES.includes(city.state_ansi) ? '' : city.state_ansi;
  const withRegion = [city.province, state, city.country]
    .filter(Boolean)
    .map((region) => `${name} ${normalise(region)}`);
  const isNamedLikeRegion = regions.has(city.city) && city.city !== city.country;
  if (isNamedLikeRegion && city.pop < LARGE_CITY_POPULATION) return withRegion;
  return [name, ...withRegion];
}

/** Of cities that share a name, the largest gets it; a state or country after it picks another. */
const loadCities = once(async (): Promise<Rule<Place>> => {
  const { cityMapping } = (await import('city-timezones')).default;
  const countries = cityMapping.map(({ country }) => country);
  const states = cityMapping.filter(({ iso2 }) => iso2 === 'US').map(({ province }) => province);
  const regions = new Set([...countries, ...states]);

  const byName = new Map<string, Place[]>();
  for (const city of cityMapping.toSorted((a, b) => a.pop - b.pop)) {
    const fullName = [city.city, city.province, city.country].filter(Boolean).join(', ');
    const place = { name: fullName, lat: city.lat, lon: city.lng, radiusKm: CITY_RADIUS_KM };
    for (const name of namesOf(city, regions)) byName.set(name, [place]);
  }
  return dictionary(byName);
});

/** Reads "near CITY". The list of cities is large, so it is loaded only when needed. */
export async function placeRule(text: string, own: Map<string, Place>): Promise<Rule<Place>> {
  if (!MENTIONS_PLACE.test(text)) return () => undefined;
  const ownPlaces = dictionary([...own].map(([name, place]): [string, Place[]] => [name, [place]]));
  const anyPlace = longest([ownPlaces, await loadCities()]);
  return (rest) => {
    const opening = OPENING.exec(rest)?.[0];
    if (!opening) return undefined;
    const match = anyPlace(rest.slice(opening.length));
    return match && { length: opening.length + match.length, tokens: match.tokens };
  };
}
