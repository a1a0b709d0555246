import { main } from '../main.ts';

void main(['serve', 'healthdebug', ...process.argv.slice(2)]);
