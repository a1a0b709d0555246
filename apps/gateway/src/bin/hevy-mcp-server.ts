import { main } from '../main.ts';

void main(['serve', 'hevy', ...process.argv.slice(2)]);
