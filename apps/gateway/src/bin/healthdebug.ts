import { createHealthDebugProgram } from '../healthdebug-program.ts';
import { main } from '../main.ts';

void main(process.argv.slice(2), createHealthDebugProgram);
