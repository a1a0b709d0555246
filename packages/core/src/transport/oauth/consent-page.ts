import { createHash } from 'node:crypto';
import { escape as escapeHtml } from 'es-toolkit';
import type { Response } from 'express';

export const CONSENT_PATH = '/consent';

const STYLE = `
:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif }
main { max-width: 28rem; margin: 10vh auto; padding: 0 1rem; overflow-wrap: anywhere }
h1 { font-size: 1.4rem; line-height: 1.3 }
label { display: block; margin: 1rem 0 }
input[type=password] {
  display: block; box-sizing: border-box; width: 100%; padding: .5rem; font: inherit
}
button { padding: .5rem 1.25rem; margin-right: .5rem; font: inherit }
[role=alert] { color: #d33; font-weight: 600 }`;

const STYLE_HASH = createHash('sha256').update(STYLE).digest('base64');

// No form-action: browsers apply it to the redirect back to the client as well.
const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  `style-src 'sha256-${STYLE_HASH}'`,
  "frame-ancestors 'none'",
  "base-uri 'none'",
].join('; ');

function sendPage(response: Response, status: number, content: string): void {
  response.status(status).set({
    'content-security-policy': CONTENT_SECURITY_POLICY,
    'x-frame-options': 'DENY',
    'referrer-policy': 'same-origin',
  });
  response.type('html').send(`<!doctype html>
<html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Connect to Vitals</title><style>${STYLE}</style><main>${content}</main></html>`);
}

interface Consent {
  clientName: string;
  redirectUri: string;
  resource: string;
  /** Whether the client asked for reading alone. */
  readOnly: boolean;
}

export function sendConsentPage(
  response: Response,
  consent: Consent,
  ticket: string,
  fault?: string,
): void {
  const { protocol, host } = new URL(consent.redirectUri);
  sendPage(
    response,
    fault ? 401 : 200,
    `<h1>Let “${escapeHtml(consent.clientName)}” use your health data?</h1>
<p>The client chose that name itself. Access to <b>${escapeHtml(consent.resource)}</b> will go to
<b>${escapeHtml(`${protocol}//${host}`)}</b>.
Approve only if you started this yourself, just now.</p>
${fault ? `<p role="alert">${escapeHtml(fault)}</p>` : ''}
<form method="post" action="consent">
<input type="hidden" name="ticket" value="${escapeHtml(ticket)}">
<label>Your Vitals token (AUTH_TOKEN)
<input type="password" name="token" autocomplete="current-password" required autofocus></label>
<label><input type="checkbox" name="read_only"${consent.readOnly ? ' checked' : ''}>
Read only: it cannot log or edit anything</label>
<button name="decision" value="approve">Approve</button>
<button name="decision" value="deny" formnovalidate>Deny</button>
</form>`,
  );
}

export function sendExpiredPage(response: Response): void {
  sendPage(
    response,
    400,
    '<h1>This page has expired</h1><p>Start connecting again from your assistant.</p>',
  );
}
