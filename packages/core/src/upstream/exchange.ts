import { Agent, type Dispatcher } from 'undici';

export interface HttpRequest {
  url: URL;
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  headers: Record<string, string>;
  body: string | undefined;
  maxBytes: number;
  isWrite: boolean;
  /** Called just before the first byte leaves. Until then, a failure means "not sent". */
  onSend?: (() => void) | undefined;
}

export interface HttpResponse {
  status: number;
  headers: Record<string, string | string[] | undefined>;
  text: string;
}

const keepAliveAgent = new Agent();
/** A kept-alive socket may be dead already, which would leave a write's outcome unknown. */
const newSocketAgent = new Agent({ pipelining: 0 });

/** One request and its whole reply. It follows no redirect and repeats nothing. */
export function exchange(request: HttpRequest, signal: AbortSignal): Promise<HttpResponse> {
  const { url, method, headers, body, maxBytes } = request;
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    let head: Omit<HttpResponse, 'text'> = { status: 0, headers: {} };
    const handler: Dispatcher.DispatchHandler = {
      onRequestStart(controller) {
        if (signal.aborted) return controller.abort(signal.reason);
        signal.addEventListener('abort', () => controller.abort(signal.reason), { once: true });
        request.onSend?.();
      },
      onResponseStart(_controller, status, replyHeaders) {
        head = { status, headers: replyHeaders };
      },
      onResponseData(controller, chunk) {
        size += chunk.length;
        if (size > maxBytes) {
          controller.abort(new Error(`its reply is over ${maxBytes} bytes`));
          return;
        }
        chunks.push(chunk);
      },
      onResponseEnd: () => resolve({ ...head, text: Buffer.concat(chunks).toString() }),
      onResponseError: (_controller, error) => reject(error),
    };
    const path = url.pathname + url.search;
    const agent = request.isWrite ? newSocketAgent : keepAliveAgent;
    agent.dispatch({ origin: url.origin, path, method, headers, body }, handler);
  });
}
