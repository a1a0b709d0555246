import { serveInBackground } from './serve.ts';

serveInBackground('hevy');
