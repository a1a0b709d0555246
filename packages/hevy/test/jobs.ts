import { Temporal } from '@vitals/core';
import { expect, vi } from 'vitest';

export const daysAgo = (days) =>
  Temporal.PlainDate.from('2025-03-12').subtract({ days }).toString();

/** Does a job as an assistant would, following `has_more`, and expects that to take one call. */
export async function inOneCall(server, tool, args = {}) {
  const use = vi.fn(server.use);
  let reply = await use(tool, args);
  while (reply.has_more) reply = await use(tool, { ...args, page: reply.page + 1 });
  expect(use).toHaveBeenCalledTimes(1);
  return reply;
}
