import { main } from '../main.ts';

void main(['serve', 'healthkit', ...process.argv.slice(2)]);
