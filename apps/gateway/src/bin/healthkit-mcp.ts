#!/usr/bin/env node
import { main } from '../main.ts';

await main(['serve', 'healthkit', ...process.argv.slice(2)]);
