#!/usr/bin/env node
import { main } from '../main.ts';

await main(['serve', 'healthdebug', ...process.argv.slice(2)]);
