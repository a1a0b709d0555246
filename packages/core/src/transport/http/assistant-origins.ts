import cors from 'cors';
import type { RequestHandler } from 'express';
import { hostnameOf } from '../../config/hosts.ts';

/** What the connectors of Claude and ChatGPT send as `Origin`. Accepted only with a token set. */
export const ASSISTANT_ORIGINS = [
  'https://claude.ai',
  'https://claude.com',
  'https://chatgpt.com',
  'https://chat.openai.com',
];

/** Saves a preflight before each call, since a free tunnel counts requests. */
const PREFLIGHT_LIFETIME_SECONDS = 7200;

export function isAssistantHost(hostname: string): boolean {
  return ASSISTANT_ORIGINS.some((origin) => hostnameOf(origin) === hostname);
}

/** Answers their preflights, which never carry a token, and lets their pages read our replies. */
export function allowAssistantPages(): RequestHandler {
  return cors({
    origin: (origin = '', decide) => decide(null, ASSISTANT_ORIGINS.includes(origin)),
    methods: ['GET', 'POST', 'DELETE'],
    exposedHeaders: ['www-authenticate', 'mcp-session-id', 'retry-after'],
    maxAge: PREFLIGHT_LIFETIME_SECONDS,
  });
}
