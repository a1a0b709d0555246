import { listenOnLoopback, type Received, send } from './loopback.ts';

/** A reply. A route may return one or throw one. */
export class Answer {
  constructor(
    readonly status: number,
    readonly body: unknown,
    readonly headers: Record<string, string> = {},
  ) {}
}

/** `GET /things/:id`, and its handler. The first route that matches is used. */
export type Route = [pattern: string, handle: (request: Received, id: string) => Answer];

/** Lets a test play a bad network: it may call `proceed`, and then answer, drop or never reply. */
export type Interference = (
  request: Received,
  proceed: () => Answer,
) => Answer | 'drop' | Promise<Answer | 'drop'>;

/** Gives the refusal for a request that is not authorised. */
type Guard = (request: Received) => Answer | undefined;

function dispatch(routes: Route[], guard: Guard, request: Received): Answer {
  const target = `${request.method} ${request.url.pathname}`;
  for (const [pattern, handle] of routes) {
    const match = new RegExp(`^${pattern.replace(':id', '([^/]+)')}$`).exec(target);
    if (match) return guard(request) ?? handle(request, decodeURIComponent(match[1] ?? ''));
  }
  return new Answer(404, { status: 404, error: 'Not Found' });
}

export async function serveRoutes(routes: Route[], guard: Guard) {
  function answerTo(request: Received): Answer {
    try {
      return dispatch(routes, guard, request);
    } catch (thrown) {
      if (thrown instanceof Answer) return thrown;
      throw thrown;
    }
  }
  const control: { interference: Interference | undefined } = { interference: undefined };
  const server = await listenOnLoopback(async (request, response) => {
    const proceed = () => answerTo(request);
    const answer = control.interference ? await control.interference(request, proceed) : proceed();
    if (answer === 'drop') response.destroy();
    else send(response, answer.status, answer.body, answer.headers);
  });
  return Object.assign(control, server);
}
