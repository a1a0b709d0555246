#!/usr/bin/env node
import { createHealthDebugProgram } from '../healthdebug-program.ts';
import { main } from '../main.ts';

await main(process.argv.slice(2), createHealthDebugProgram);
