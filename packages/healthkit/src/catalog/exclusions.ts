/** What `exclude` in config.json can keep out of an import, and hide where it is stored already. */
export const EXCLUSIONS = ['routes', 'ecgs', 'clinical'] as const;
export type Exclusion = (typeof EXCLUSIONS)[number];

/** Where a workout started is the first point of its route, so these go with `routes`. */
export const PLACE_COLUMNS = ['start_lat', 'start_lon'];
