// The Health app measures nothing, so a sample that has it as its source was typed in.

/** Its name follows the phone's language. */
const NAMES = new Set(
  `Health Gesundheit Santé Salud Salut Salute Saúde Gezondheid Hälsa Helse Sundhed Terveys Zdrowie
  Zdraví Zdravie Zdravlje Egészség Sănătate Sağlık Υγεία Здоровье ヘルスケア 健康 건강`.split(
    /\s+/,
  ),
);

/** Health Auto Export names all the sources of a bucket: `Apple Watch|Health`. */
const sourcesIn = (name: string) => name.split('|').map((one) => one.trim());

export const isHealthApp = (source: string): boolean => NAMES.has(source);

export const includesHealthApp = (sources: string): boolean => sourcesIn(sources).some(isHealthApp);
