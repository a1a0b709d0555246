// Words that ask for an analysis, and not for a figure.
import type { AnalysisCue, Meaning } from '../token.ts';
import { phrases } from '../words.ts';
import { type Entry, is, joined, worded } from './entry.ts';

const cue = (name: AnalysisCue): Meaning => ({ is: 'analysis', cue: name });

const forMe = (list: string) =>
  phrases(list)
    .map((word) => `${word} for me`)
    .join();

export const ANALYSES: Entry[] = [
  [
    `unusual, unusually high, unusually low, out of the ordinary, out of character, out of whack, atypical,
    stand out, stands out, stood out, standing out, outliers, outlier, anomalies, anomaly, weird, odd, strange, funky, wonky, out of the norm,
    off from, how far is that from, how far off, how far from, how far below normal, how far above normal, how far below my usual, how far above my usual, i should know about, i should know, worth noting, notable, noteworthy,
    in my normal range, in my usual range, within my normal range, within my usual range, outside my normal range,
    outside my usual range, out of my normal range, out of my usual range, outside of my normal range,
    ${forMe('normal, usual, typical, high, low, a lot, standard, a bit high, a bit low, unusual, weird, odd, abnormal, high or low, low or high')}`,
    cue('unusual'),
  ],
  [
    'low, high, elevated, off, high or low, low or high, on the low side, on the high side',
    cue('level'),
  ],
  ['back to normal, back to baseline, back to my normal, back to my baseline', cue('unusual')],
  ['my normal, my baseline, my baselines, my norm', worded('own', is('usual'))],
  ['anything, something, everything, vitals, metrics, health, things, the lot', cue('everything')],
  ['training load, workout load, training strain, acute load', cue('load')],
  ['sleep regularity, sleep regularity index', cue('regularity')],
  [
    `affect, affects, affected, affecting, effect, effects, impact, impacts, impacted, impacting,
    influence, influences, influencing, hurt, hurts, hurting, help, helps, helping, mess with,
    messes with, messing with, mess up, messes up, messing up, ruin, ruins, ruining, wreck, wrecks,
    wrecking, disrupt, disrupts, drives, driving, predicts, raise, raises, raising, lowers, lowering,
    boost, boosts, improves, reduce, reduces, tank, tanks, screw with, screws with, screw up, screws up,
    interfere with, interferes with, throw off, throws off, worsen, worsens, do to, does to, doing to,
    do anything to, do anything for, make a difference to, make a difference in, make a difference for,
    make any difference to, matter for, matters for, make me, makes me`,
    cue('acts'),
  ],
  [
    'affected by, impacted by, influenced by, driven by, depend on, depends on, respond to, responds to',
    cue('follows'),
  ],
  [
    ['link', 'correlation', 'relationship', 'connection', 'association', 'pattern']
      .flatMap((noun) => [noun, `${noun}s`])
      .flatMap((noun) => [noun, `${noun} between`])
      .join(),
    cue('link'),
  ],
  [
    `correlate, correlates, correlated, related, relate, relates, linked, connected, associated, tied,
    goes with, goes along with, go along with, go together, track with, tracks with, have in common`,
    cue('link'),
  ],
  ['factors, habits, tends to, seem to, seems to, appear to, appears to', cue('factors')],
  [
    'good, bad, poor, poorly, badly, short, a lot, a lot of, lots of, heavy, hard, big, decent',
    cue('degree'),
  ],
  [joined('short, bad, rough, poor, good, long', 'night').join(), cue('degree'), is('sleep')],
  [
    `summary, sum up, summarize, summarise, overview, recap, rundown, review, snapshot, walk me through,
    talk me through, take me through, run me through, lowdown, the gist, how am i doing,
    how have i been doing`,
    cue('summary'),
  ],
  [
    `briefing, check in, health check, status update, health update, what changed, what changed the most,
    what has changed the most, what changed most, what has changed, what is new, what is different,
    what different, what different about, what is different about, key stats, key numbers`,
    cue('overview'),
  ],
  [
    `year in review, wrapped, spotify wrapped, year end review, annual review, year in numbers,
    biggest wins, wins, highlights, achievements, milestones`,
    cue('year'),
  ],
  [
    `doctor report, doctors report, doctor summary, medical summary, show my doctor, to show my doctor,
    i can show my doctor, to bring to my doctor, to take to my doctor`,
    cue('doctor'),
  ],
  [
    `${joined('first, last, final, opening', 'mile, km, kilometer').join()}, splits, split times, fastest split, slowest split, best split, how steady was my pace, how even was my pace,
 how consistent was my pace, negative split, negative splits, even splits, mile by mile, km by km, fade, faded, pacing,
    ${joined('slow down, speed up, slowed down, fade', 'in the second half, toward the end, towards the end, at the end, near the end').join()}`,
    cue('splits'),
  ],
  ['upon', cue('upon')],
  ['laps, lap times, how many laps, how many lengths', cue('laps')],
  ['intervals', cue('intervals')],
  [
    'analyze, analyse, analysis, best efforts, similar runs, similar rides, similar workouts, elevation profile',
    cue('inside'),
  ],
];
