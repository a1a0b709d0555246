import { test } from 'vitest';
import { killMigrations, killWhilePushing, migrateTwiceAtOnce } from '../storage-soaks.ts';

test('no acknowledged push is lost in 50 kills', async () => {
  await killWhilePushing({ kills: 50 });
});

test('a released home opens whole for two servers at once', async () => {
  await migrateTwiceAtOnce({ races: 5 });
});

test('a migration killed at 25 random moments loses nothing', async () => {
  await killMigrations({ kills: 25 });
});
