// From spawn to the tool list, against a bare Node, and the size of each list.
import { spawn, spawnSync } from 'node:child_process';
import { createInterface } from 'node:readline';
import { VITALS } from '@vitals/testkit/command';
import { OPENING } from '../opening.ts';
import { median, scratchFolder, timed } from './support.ts';

// Extra certificates would slow the bare Node too, and flatter the ratio.
const env = {
  ...process.env,
  NODE_EXTRA_CA_CERTS: undefined,
  VITALS_HOME: scratchFolder(),
  TRANSPORT: 'stdio',
};

const rows = [];
for (const server of ['healthkit', 'hevy', 'healthdebug']) {
  const [bare, ours]: [number[], number[]] = [[], []];
  let listBytes = 0;
  async function start() {
    const child = spawn(process.execPath, [VITALS, 'serve', server], { env });
    child.stdin.write(OPENING);
    for await (const line of createInterface({ input: child.stdout })) {
      listBytes = Buffer.byteLength(line);
      if (JSON.parse(line).id === 2) break;
    }
    child.kill('SIGKILL');
  }
  for (let run = 0; run < 11; run++) {
    bare.push(await timed(() => spawnSync(process.execPath, ['-e', '0'], { env })));
    ours.push(await timed(start));
  }
  rows.push({
    server,
    ms: median(ours),
    bareMs: median(bare),
    times: Number((median(ours) / median(bare)).toFixed(1)),
    listBytes,
  });
}
console.table(rows);
