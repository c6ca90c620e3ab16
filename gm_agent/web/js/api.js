// Calls the server, and remembers this browser's tokens.

export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {string} code
   */
  constructor(message, code) {
    super(message);
    this.code = code;
  }
}

export const kept = {
  /** @param {string} name */
  get: (name) => localStorage.getItem(`gm.${name}`) ?? "",
  /**
   * @param {string} name
   * @param {string} value
   */
  set: (name, value) =>
    value ? localStorage.setItem(`gm.${name}`, value) : localStorage.removeItem(`gm.${name}`),
};

/** The server sends something every few seconds, so a longer silence is a dead connection. */
const STALLED_MS = 12000;

/**
 * @typedef {{method?: string, json?: unknown, body?: Blob | string, token?: string,
 *   headers?: Record<string, string>, signal?: AbortSignal}} Request
 */

/**
 * With no token given, it tries the host's key and then the seat at the table that was last open.
 * @param {string} path
 * @param {Request} [request]
 */
export async function send(path, request = {}) {
  if (request.token !== undefined) return sendAs(request.token, path, request);
  const [key, seat] = [kept.get("key"), kept.get(`seat.${kept.get("table")}`)];
  return sendAs(key || seat, path, request).catch((error) => {
    if (!(key && seat && error.code === "unauthorized")) throw error;
    return sendAs(seat, path, request).catch(() => Promise.reject(error));
  });
}

/**
 * @param {string} bearer
 * @param {string} path
 * @param {Request} request
 */
async function sendAs(bearer, path, { method, json, body, headers, signal }) {
  const payload = json === undefined ? body : JSON.stringify(json);
  const response = await fetch(path, {
    method: method ?? (payload === undefined ? "GET" : "POST"),
    body: payload,
    signal,
    headers: {
      ...(bearer && { Authorization: `Bearer ${bearer}` }),
      ...(json !== undefined && { "Content-Type": "application/json" }),
      ...headers,
    },
  }).catch(() => {
    throw new Refusal(
      "The server cannot be reached. Check that it runs, and try again.",
      "offline",
    );
  });
  if (response.ok) return response;
  const { error } = await response.json().catch(() => ({}));
  const fallback = `The server answered ${response.status}. Try again.`;
  throw new Refusal(error?.message ?? fallback, error?.code ?? "offline");
}

/**
 * @param {string} path
 * @param {Request} [request]
 */
export async function call(path, request) {
  const response = await send(path, request);
  return response.status === 204 ? null : response.json();
}

/**
 * Server-sent events through fetch, since EventSource cannot send a token in a header.
 * @param {string} path
 * @param {Request} request
 * @param {boolean} [live] Whether a silence means that the connection has died.
 */
export async function* events(path, request, live = false) {
  const headers = { ...request.headers, Accept: "text/event-stream" };
  const stalled = new AbortController();
  const signal = AbortSignal.any([stalled.signal, ...(request.signal ? [request.signal] : [])]);
  /** @type {<T>(work: Promise<T>) => Promise<T>} */
  const promptly = (work) => {
    const timer = live ? setTimeout(() => stalled.abort(), STALLED_MS) : undefined;
    return work.finally(() => clearTimeout(timer));
  };
  const { body } = await promptly(send(path, { ...request, headers, signal }));
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let held = "";
  while (reader) {
    const { value, done } = await promptly(reader.read());
    if (done) return;
    const blocks = (held + value).split("\n\n");
    held = blocks.pop() ?? "";
    for (const block of blocks) {
      const [, name, text] = /^event: (\w+)\ndata: ([^\n]*)/.exec(block) ?? [];
      if (!name || !text) continue;
      const data = JSON.parse(text);
      if (name === "error") throw new Refusal(data.error.message, data.error.code);
      yield { name, data };
    }
  }
}
