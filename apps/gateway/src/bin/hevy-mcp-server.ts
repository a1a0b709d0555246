#!/usr/bin/env node
import { main } from '../main.ts';

await main(['serve', 'hevy', ...process.argv.slice(2)]);
