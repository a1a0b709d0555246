import { readAutoExport } from '../src/formats/auto-export/auto-export.ts';
import { readDeliveries } from '../src/formats/read-deliveries.ts';

export const at = (time, day = '04-08', offset = '+0200') =>
  `2025-${day} ${time.padEnd(8, ':00')} ${offset}`;
export const seconds = (iso) => Date.parse(`2025-${iso}Z`) / 1000;
export const metric = (name, units, ...data) => ({ name, units, data });
export const read = (data, headers?) =>
  readAutoExport(Buffer.from(JSON.stringify({ data })), headers);

export const rowsOf = ({ slices }) =>
  slices.flatMap(({ rows, ...slice }) =>
    rows.map(({ series, ...row }) => ({ ...slice, ...series, ...row })),
  );

export const readFiles = (contents: Record<string, string>) =>
  readDeliveries(
    Object.entries(contents).map(([name, text]) => {
      const bytes = Buffer.from(text);
      return {
        name,
        size: bytes.length,
        head: async () => bytes.subarray(0, 8192),
        async *read() {
          yield bytes;
        },
      };
    }),
  );
