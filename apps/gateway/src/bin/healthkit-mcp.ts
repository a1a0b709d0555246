#!/usr/bin/env node
import { launch } from '../launch.ts';

await launch('vitals', ['serve', 'healthkit']);
