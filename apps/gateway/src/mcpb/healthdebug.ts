import { serveInBackground } from './serve.ts';

serveInBackground('healthdebug');
