import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createCalendar, createLogger, loadSettings } from '../src/index.ts';
import { temporaryFolder } from './support.ts';

function load(files, env = {}) {
  const home = temporaryFolder();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(home, name), content);
  return loadSettings({ VITALS_HOME: home, ...env });
}

test('the environment beats .env, which beats config.json', () => {
  const config = { 'config.json': '{"timezone": "Asia/Tokyo"}' };
  const both = { ...config, '.env': 'VITALS_TIMEZONE=Europe/Paris # mine\r\n' };
  expect(load(config).timezone).toBe('Asia/Tokyo');
  expect(load(both, { VITALS_TIMEZONE: '' }).timezone).toBe('Europe/Paris');
  expect(load(both, { VITALS_TIMEZONE: 'America/Lima' }).timezone).toBe('America/Lima');
});

test.each(['utf8', 'utf16le'])('reads files saved as %s with a byte order mark', (encoding) => {
  const saved = (text) => Buffer.from(`\ufeff${text}`, encoding);
  const settings = load({
    'config.json': saved('{"_note": "mine", "a": "é"}'),
    '.env': saved('VITALS_TODAY=2024-02-29'),
  });
  expect(settings).toMatchObject({ config: { a: 'é' }, today: '2024-02-29' });
  expect(settings.config).not.toHaveProperty('_note');
});

test.each([
  [{}, { VITALS_TIMEZONE: 'Mars/Base' }, /VITALS_TIMEZONE: expected an IANA/],
  [{}, { VITALS_TODAY: '2023-02-29' }, /VITALS_TODAY: expected a date/],
  [{}, { VITALS_CONFIG: 'no-such.json' }, /no-such.json, which does not exist/],
  [{ 'config.json': '{"a": 1,}' }, {}, /config.json is not valid: it is not JSON/],
])('names the fault in %j %j', (files, env, message) => {
  expect(() => load(files, env)).toThrow(message);
});

test('a broken config is not quoted, since it may hold a key', () => {
  expect(() => load({ 'config.json': '{"api_key": sk-secret}' })).toThrow(/^(?!.*sk-secret)/s);
});

test('logs mask secrets by value and by field name', () => {
  const { secrets } = load({}, { SOME_API_KEY: 'abc"def123' });
  const lines = [];
  const logger = createLogger('info', secrets, { write: (line) => lines.push(JSON.parse(line)) });
  logger.info({ headers: { authorization: 'Bearer other' } }, 'sent abc"def123');
  expect(lines).toMatchObject([
    { msg: 'sent [redacted]', headers: { authorization: '[redacted]' } },
  ]);
});

test('today follows the zone, unless it is pinned', () => {
  const now = () => Date.parse('2025-01-01T20:00:00Z');
  expect(String(createCalendar(() => 'Asia/Tokyo', { now }).today())).toBe('2025-01-02');
  expect(String(createCalendar(() => 'UTC', { now, today: '2020-05-05' }).today())).toBe(
    '2020-05-05',
  );
});
