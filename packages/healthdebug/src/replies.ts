// Decides what a reply from the backend means.
import { isRecord, isSuccess, outcomeOf, type Reply } from '@vitals/core';

/**
 * What a reply says about a write. `turned_away`, such as a 401 or a rate limit, comes before the
 * backend looks at the key. So unlike `refused`, it says nothing of an earlier attempt.
 */
type Verdict = 'stored' | 'refused' | 'turned_away' | 'unknown';

const REFUSAL_STATUS = /^(refused|rejected|error|failed)$/;
const KEY_IN_USE_WORDS = /idempoten|in progress|in flight|processing|outstanding/i;
/** The backend's engines have cooldowns, daily caps and grace windows. */
const ENGINE_RULE_WORDS = /cool|\bcap|daily|grace/i;

/** A refusal can come with status 200, as in `{ "ok": false }`. */
function isRefusalBody(json: unknown): boolean {
  if (!isRecord(json)) return false;
  if (json.error) return true;
  if ([json.ok, json.success, json.recorded, json.logged].includes(false)) return true;
  return [json.outcome, json.status].some((value) => REFUSAL_STATUS.test(String(value)));
}

/** Whether a reply is a success with a JSON object or list. */
export function isState(reply: Reply): boolean {
  const { json } = reply;
  const isObjectOrList = isRecord(json) || Array.isArray(json);
  return isSuccess(reply) && isObjectOrList && !isRefusalBody(json);
}

function verdictOnSuccess({ status, text, json }: Reply): Verdict {
  if (isRefusalBody(json)) return 'refused';
  const isEmptyConfirmation = [201, 204].includes(status) && text === '';
  return isRecord(json) || isEmptyConfirmation ? 'stored' : 'unknown';
}

function isRefusedByEngine({ status, text, json }: Reply): boolean {
  if (!isRecord(json)) return false;
  if ([400, 422].includes(status)) return true;
  // A 409 or a 429 can also be a key in use or a rate limit, so only its words can tell.
  return [409, 429].includes(status) && ENGINE_RULE_WORDS.test(text);
}

export function verdictOn(reply: Reply): Verdict {
  if (isSuccess(reply)) return verdictOnSuccess(reply);
  const isStillRunning = reply.status === 409 && KEY_IN_USE_WORDS.test(reply.text);
  if (isStillRunning || outcomeOf(reply) === 'unknown') return 'unknown';
  return isRefusedByEngine(reply) ? 'refused' : 'turned_away';
}
