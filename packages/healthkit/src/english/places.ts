import type { Place } from '../query/places.ts';
import type { Rule } from './lexer.ts';
import { normalise } from './words.ts';

const CITY_RADIUS_KM = 50;

let cities: Promise<Map<string, Place>> | undefined;

/** Of cities that share a name, the largest gets it; a state or country after it picks another. */
async function loadCities(): Promise<Map<string, Place>> {
  const { cityMapping } = (await import('city-timezones')).default;
  const byName = new Map<string, Place>();
  // A town in Uruguay is not what people mean by Florida.
  const regions = new Set(
    cityMapping.flatMap(({ country, province, iso2 }) => [country, iso2 === 'US' && province]),
  );
  for (const city of cityMapping.toSorted((a, b) => a.pop - b.pop)) {
    const name = [city.city, city.province, city.country].filter(Boolean).join(', ');
    const place = { name, lat: city.lat, lon: city.lng, radiusKm: CITY_RADIUS_KM };
    const own = normalise(city.city_ascii);
    // Left out: "IN" and "ME" are also words of the question.
    const state = /^(IN|ME|OR|OK|HI)$/.test(city.state_ansi) ? '' : city.state_ansi;
    const isOutshone = regions.has(city.city) && city.pop < 500_000 && city.city !== city.country;
    for (const region of ['', city.province, state, city.country]) {
      if (!region && isOutshone) continue;
      byName.set(region ? `${own} ${normalise(region)}` : own, place);
    }
  }
  return byName;
}

/** Reads "near CITY". The list of cities is loaded only for a question that may need it. */
export async function placeRule(text: string, own: Map<string, Place>): Promise<Rule<Place>> {
  const opening = /^(?:near|around|close to) (?:my |the )?/;
  if (!/\b(near|around|close to) /.test(text)) return () => undefined;
  cities ??= loadCities();
  const known = await cities;
  return (rest) => {
    const [keyword] = opening.exec(rest) ?? [];
    if (!keyword) return undefined;
    for (const words = rest.slice(keyword.length).split(' ', 7); words.length > 0; words.pop()) {
      const place = own.get(words.join(' ')) ?? known.get(words.join(' '));
      if (place) return { length: keyword.length + words.join(' ').length, tokens: [place] };
    }
    return undefined;
  };
}
