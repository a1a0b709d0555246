import { describe, expect, test } from 'vitest';
import {
  decodeBytes,
  decodeText,
  findCsvHeader,
  numberReader,
  parseNumber,
  readCsv,
} from '../src/index.ts';

const MARK = '\ufeff';
const ROW = 'StepCount,2025-03-10 10:00:00 +0000,100\n';

const utf16le = (text) => Buffer.from(text, 'utf16le');
const windows1252 = (text) =>
  Buffer.from(text.replaceAll('’', '\x92').replaceAll('€', '\x80'), 'latin1');

describe.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-8 with a mark', (text) => Buffer.from(MARK + text)],
  ['UTF-16LE', utf16le],
  ['UTF-16LE with a mark', (text) => utf16le(MARK + text)],
  ['UTF-16BE', (text) => utf16le(text).swap16()],
  ['UTF-16BE with a mark', (text) => utf16le(MARK + text).swap16()],
  ['Windows-1252', windows1252],
  ['Windows-1252 after a UTF-8 mark', (text) => windows1252(`ï»¿${text}`)],
])('text saved as %s', (_encoding, encode) => {
  test.each([
    ['nothing', ''],
    ['one letter', 'é'],
    ['a short name', 'Zoë'],
    ['signs that Latin-1 lacks', 'Renée’s iPhone, €5'],
    ['one accent, far in', `${ROW.repeat(10_000)}Zoë\n`],
    ['a path in a zip', 'apple_health_export/exportación.xml'],
    ['XML that claims an encoding', '<?xml version="1.0" encoding="UTF-8"?><a b="Zoë"/>'],
    ['a note that names an encoding', 'notes\n<meta charset="koi8-r"> Zoë'],
  ])('%s', (_name, text) => {
    expect(decodeText(encode(text))).toBe(text);
  });
});

test('UTF-8 in other scripts is read', () => {
  expect(decodeText(Buffer.from('导出.xml 🏃'))).toBe('导出.xml 🏃');
});

test('a value from inside a file keeps every character', () => {
  for (const text of ['导出.xml', `${MARK}Zoë`, 'a\0é']) {
    expect(decodeBytes(Buffer.from(text))).toBe(text);
  }
  expect(decodeBytes(windows1252('ÿþ Renée’s'))).toBe('ÿþ Renée’s');
});

test.each(['', MARK])('a head that is cut inside a character keeps its header', (mark) => {
  const head = Buffer.from(`${mark}title,reps\nBankdrü`).subarray(0, -1);
  expect(decodeText(head)).toMatch(/^title,reps\nBankdr.$/);
});

test('a number by itself is read only where it has one meaning', () => {
  const clear = ['1.5', '1,5', '-0,123', '1234,567', '1,2345', '0'];
  expect(clear.map(parseNumber)).toEqual([1.5, 1.5, -0.123, 1234.567, 1.2345, 0]);
  for (const text of ['1,234', '-1,234', '', ' ', 'Infinity', 'ten', undefined]) {
    expect(parseNumber(text)).toBeNaN();
  }
});

describe('numbers in a CSV file', () => {
  test.each([
    [['1,234', '2.5'], ',', [1234, 2.5]],
    [['1,234', '2,5'], ',', [1.234, 2.5]],
    [['1,234'], ',', [1234]],
    [['1,234'], ';', [1.234]],
    [['1,234', '2.5'], ';', [1234, 2.5]],
    [['1.234,5', '1 234', "1'234"], ';', [1234.5, 1234, 1234]],
    [['', '-', 'N/A', 'ten', '0x10'], ',', [null, null, null, Number.NaN, Number.NaN]],
  ])('%j between %s', (cells, delimiter, expected) => {
    expect(cells.map(numberReader(cells, delimiter))).toEqual(expected);
  });
});

describe('CSV as spreadsheets save it', () => {
  const read = (text) => readCsv(Buffer.from(text), ['start_time']);

  test('the header is found under a title, and skipped where it is repeated', () => {
    expect(read('My log\r\nStart Time;Reps;\r\na;5\r\nStart Time;Reps\r\nb\r\n')?.rows).toEqual([
      { line: 3, cells: { start_time: 'a', reps: '5', '': '' }, isRagged: false },
      { line: 5, cells: { start_time: 'b', reps: '', '': '' }, isRagged: true },
    ]);
  });

  test('rows that were saved as one quoted cell are unwrapped', () => {
    const [row] = read('"start_time,notes";\n"a,""b, c""";\n').rows;
    expect(row.cells).toEqual({ start_time: 'a', notes: 'b, c' });
  });

  test('a missing column gives no table, and an open quote is an error', () => {
    expect(findCsvHeader('a,b', ['start_time'])).toBeUndefined();
    expect(read('a,b\n1,2')).toBeUndefined();
    expect(() => read('start_time,notes\na,"b')).toThrow('cut off or damaged');
  });
});
