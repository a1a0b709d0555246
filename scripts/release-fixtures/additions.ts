// Each delivery has a day of its own, so no answer depends on how a clash is settled.

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const at = (day: number, time = '00:00') => `2025-06-${day} ${time}:00 -0500`;
const metric = (name: string, units: string, ...data: object[]) => ({ name, units, data });
const amount = (date: string, qty: number, source = 'Apple Watch') => ({ date, qty, source });

function heartRate(date: string, Min: number, Avg: number, Max: number) {
  return { date, Min, Avg, Max, source: 'Apple Watch' };
}

function stage(value: string, startDate: string, endDate: string) {
  return { value, startDate, endDate, source: 'Apple Watch' };
}

const AFTER_THE_EXPORT = [
  metric('step_count', 'count', amount(at(12, '23:20'), 41), amount(at(12, '23:21'), 37)),
  metric('heart_rate', 'count/min', heartRate(at(12, '23:25'), 61, 63, 66)),
  metric('dietary_water', 'mL', amount(at(12, '23:30'), 150, 'Water Log')),
];

const BY_DAY = [
  metric('step_count', 'count', amount(at(13), 9104)),
  metric('heart_rate', 'count/min', heartRate(at(13), 52, 71.5, 158)),
  metric('dietary_water', 'mL', amount(at(13), 1850, 'Water Log')),
  metric('weight_body_mass', 'lb', amount(at(13), 171.2, 'Scale')),
  metric('apple_stand_hour', 'count', amount(at(13), 3)),
  metric('sleep_analysis', 'hr', {
    date: at(13),
    totalSleep: 7.25,
    core: 4.5,
    deep: 1,
    rem: 1.75,
    awake: 0.25,
    inBed: 7.75,
    sleepStart: at(12, '23:45'),
    sleepEnd: at(13, '07:15'),
    source: 'Apple Watch',
  }),
];

const BY_HOUR = [
  metric('step_count', 'count', amount(at(14, '08:00'), 1203), amount(at(14, '09:00'), 2417)),
  metric('heart_rate', 'count/min', heartRate(at(14, '08:00'), 58, 74, 121)),
  metric('apple_stand_hour', 'count', amount(at(14, '08:00'), 1), amount(at(14, '11:00'), 1)),
  metric('mindful_minutes', 'min', amount(at(14, '20:00'), 12)),
];

const BY_MINUTE = [
  metric('step_count', 'count', amount(at(15, '10:01'), 96), amount(at(15, '10:02'), 104)),
  metric('heart_rate', 'count/min', heartRate(at(15, '10:01'), 88, 93, 99)),
  metric('weight_body_mass', 'kg', amount(at(15, '07:12'), 77.4, 'Scale')),
  metric(
    'sleep_analysis',
    'hr',
    stage('Core', at(14, '23:10'), at(15, '02:00')),
    stage('Deep', at(15, '02:00'), at(15, '03:05')),
    stage('Awake', at(15, '03:05'), at(15, '03:11')),
    stage('REM', at(15, '03:11'), at(15, '06:40')),
  ),
];

const RUN = {
  name: 'Outdoor Run',
  start: at(15, '17:30'),
  end: at(15, '18:12'),
  duration: 2460,
  distance: { qty: 7.3, units: 'km' },
  activeEnergyBurned: { qty: 468, units: 'kcal' },
  avgHeartRate: { qty: 151, units: 'count/min' },
  maxHeartRate: { qty: 174, units: 'count/min' },
  elevationUp: { qty: 54, units: 'm' },
  route: [{ latitude: 30.2669, longitude: -97.7729 }],
};

/** `aggregation` is the header in which Health Auto Export names its bucket size. */
export const PUSHES = [
  { aggregation: 'Minutes', data: { metrics: AFTER_THE_EXPORT } },
  { aggregation: 'Days', data: { metrics: BY_DAY } },
  { aggregation: 'Hours', data: { metrics: BY_HOUR } },
  { aggregation: 'Minutes', data: { metrics: BY_MINUTE, workouts: [RUN] } },
];

export function writeAutoExportFile(folder: string): string {
  const path = join(folder, 'HealthAutoExport.json');
  const pressure = { date: at(16, '07:40'), systolic: 118, diastolic: 76, source: 'Cuff' };
  const metrics = [
    metric('step_count', 'count', amount(at(16), 6532)),
    metric('blood_pressure', 'mmHg', pressure),
  ];
  writeFileSync(path, JSON.stringify({ data: { metrics } }));
  return path;
}

export function writeSimpleCsvFolder(parent: string): string {
  const folder = join(parent, 'simple-health-export');
  const span = (from: string, to: string) =>
    `2025-06-17 ${from}:00 +0000,2025-06-17 ${to}:00 +0000`;
  const files = {
    HKQuantityTypeIdentifierStepCount: [
      'sourceName,productType,startDate,endDate,unit,value',
      `Apple Watch,"Watch6,1",${span('14:00', '14:09')},count,812`,
      `iPhone,"iPhone15,2",${span('19:30', '19:36')},count,455`,
    ],
    HKQuantityTypeIdentifierBodyMass: [
      'sourceName,startDate,endDate,unit,value,HKWasUserEntered',
      `Health,${span('12:05', '12:05')},kg,77.1,1`,
    ],
    HKWorkoutActivityTypeCycling: [
      'sourceName,activityType,startDate,endDate,duration,totalDistance,totalEnergyBurned',
      `Apple Watch,Cycling,${span('22:00', '22:50')},3000,19.4 km,402 kcal`,
    ],
  };
  mkdirSync(folder, { recursive: true });
  for (const [name, lines] of Object.entries(files)) {
    writeFileSync(join(folder, `${name}.csv`), ['sep=,', ...lines].join('\n'));
  }
  return folder;
}
