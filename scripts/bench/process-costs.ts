// What a server and its SQL processes have cost so far. It reads /proc, so it needs Linux.
import { readFileSync } from 'node:fs';
import { sumBy } from 'es-toolkit';

function familyOf(pid: number): number[] {
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? [];
  return [pid, ...children.map(Number)];
}

function cpuMsOf(pid: number): number {
  // After the name come the state and ten more fields, and then user and system time in 10 ms.
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8')
    .replace(/^.*\) /, '')
    .split(' ');
  return 10 * (Number(fields[11]) + Number(fields[12]));
}

/** Bytes that were handed to any file, pipe or socket. */
const writtenBy = (pid: number) =>
  Number(/wchar: (\d+)/.exec(readFileSync(`/proc/${pid}/io`, 'utf8'))?.[1]);

export function costsOf(pid: number) {
  const family = familyOf(pid);
  return { cpuMs: sumBy(family, cpuMsOf), bytes: sumBy(family, writtenBy) };
}

export function peakMbOf(pid: number): number {
  const peakKb = /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1];
  return Math.round(Number(peakKb) / 1024);
}
