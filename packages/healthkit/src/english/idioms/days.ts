// Everyday ways to ask about days and dates, in the phrasebook's plainer words.
import type { Rewording } from './rewording.ts';

export const OF_DAYS: Rewording[] = [
  // Beside a period, a cycle is no ride.
  [/(?<=\bperiods?\b.*)\b(?:that|the|this) cycle\b/, 'my cycle'],
  // "This week against a normal week".
  [
    /\b(vs|versus|against|than|compared? (?:to|with)) (?:a|an|my) (?:normal|typical|usual|regular|average) (?:day|night|week|month)$/,
    '$1 usual',
  ],
  // Of readings, "morning or night" are two times of the day.
  [/\b(mornings? (?:or|vs|versus|than|and|compared to)) (?:at |in the )?nights?\b/, '$1 evening'],
  // "Tuesdays run" lacks its apostrophe.
  [
    /\b((?:mon|tues|wednes|thurs|fri|satur|sun)day)s (?=(?:run|ride|walk|hike|swim|workout|session|class|game|lift|gym|yoga|hiit|bike)\b)/,
    '$1 ',
  ],
  // "Today vs the same day last week".
  [/\b(?:the )?(?:same|this) day last week\b/, '7 days ago'],
  [/\b(?:at |around )?this time last month\b/, '30 days ago'],
  // "Do I get 7 hours most nights".
  [
    /(?<=^(?:am|do|is|are) .*)(?<!the )\b(?:on )?most (?:days|nights|of the time)\b/,
    'percent of days',
  ],
  // "My weekday bedtime" is of Monday to Friday, and "which weekday" of one day.
  [
    /(?:(?<=\b(?:my|vs|versus|and|or|than|average|avg|typical|usual) )|^(?!weekday with))weekday\b/,
    'weekdays',
  ],
  // "When is my heart rate highest" is a time of day, and "when was" a date.
  [
    /^when (?:is|are) my (.*) (?:the |usually )?(highest|lowest)(?: (?:during|in) the day)?$/,
    'what time of day average $1 $2',
  ],
  // "What night of the week".
  [/\b(?:night|evening)(s?) of the week\b/, 'day$1 of the week'],
  // "How many days in the last 30".
  [
    /\b(days|nights) (?:in|of|out of) the (?:last|past) (\d+)\b(?! (?:day|night|week|month|year))/,
    '$1 in the last $2 days',
  ],
  // "After a run vs other days" is what a comparison with one condition means.
  [
    /\b(?:vs|versus|than|compared (?:to|with)) (?:on )?(?:all |the )?(?:other|normal|regular) (?:days|nights)$/,
    'compared',
  ],
  // "Was yesterday a normal day for me".
  [
    /^((?:was|is) .*)\ba (?:normal|typical|regular|usual) (?:day|night|week) for me\b/,
    '$1normal for me',
  ],
  [/\b(?:a|an|my) (?:normal|regular|standard|ordinary) (?=day|night|week)/, 'a typical '],
  [/\bmon(?:day)?(?: | - )fri(?:day)?\b/, 'weekdays'],
  // "This May vs last May", also once this one has ended.
  [
    /\b(this (january|february|march|april|may|june|july|august|september|october|november|december) .*)last \2\b/,
    '$1$2 last year',
  ],
];
