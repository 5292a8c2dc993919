// Requests to `golfjudge serve`.

const LARGEST_REQUEST = 8 << 20;
const [NO_ANSWER, FAULTY, OLD_ADDRESS, TOO_LARGE, BUSY] = [0, 400, 403, 413, 429];

export class Refusal extends Error {
  /** @param {number} status @param {string} message */
  constructor(status, message) {
    super(message);
    this.status = status;
  }

  get isOutage() {
    return this.status === NO_ANSWER || this.status === OLD_ADDRESS;
  }
}

/** @param {unknown} error */
export function asRefusal(error) {
  return error instanceof Refusal ? error : new Refusal(NO_ANSWER, "golfjudge does not answer.");
}

/**
 * Packers for JavaScript make such texts, and UTF-8 can't hold them.
 * @param {string} key @param {unknown} value
 */
function requireWholeCharacters(key, value) {
  if (typeof value === "string" && /\p{Surrogate}/u.test(value))
    throw new Refusal(FAULTY, `The ${key} has half a character (a lone surrogate). Remove it.`);
  return value;
}

/**
 * @param {string} route @param {object} request @param {AbortSignal} [signal]
 * @returns {Promise<Response>}
 */
async function send(route, request, signal) {
  const body = new TextEncoder().encode(JSON.stringify(request, requireWholeCharacters));
  // The server refuses so much unread, and a browser may then not see why.
  if (body.length > LARGEST_REQUEST)
    throw new Refusal(TOO_LARGE, "The page takes at most 8 MiB of text.");
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(route, { method: "POST", headers, body, signal });
  if (response.status === OLD_ADDRESS) {
    throw new Refusal(OLD_ADDRESS, "golfjudge was started again, and has a new address.");
  }
  // It has waited a second for room. Cancelled jobs, or those of other tabs, will make some.
  if (response.status === BUSY) return send(route, request, signal);
  if (!response.ok) throw new Refusal(response.status, await response.text());
  return response;
}

/**
 * Throws a Refusal.
 * @template Answer
 * @param {string} route @param {object} [request]
 * @returns {Promise<Answer>}
 */
export async function ask(route, request = {}) {
  try {
    return await (await send(route, request)).json();
  } catch (error) {
    throw asRefusal(error);
  }
}

/** @param {string} id */
export function stopJob(id) {
  // A server that is out of reach runs no job.
  send("stop", { id }).catch(() => {});
}

/** @param {Response} response */
async function* linesOf(response) {
  if (!response.body) return;
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const lines = part.value.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() || "";
    yield* lines;
  }
}

/**
 * Never throws. Aborting cancels the job.
 * @template {keyof Results} Kind
 * @param {Kind} job @param {object} request
 * @param {AbortSignal} [signal] @param {(step: Step) => void} [onProgress]
 * @returns {Promise<Reply<Results[Kind]>>}
 */
export async function runJob(job, request, signal, onProgress = () => {}) {
  try {
    const response = await send("run", { id: crypto.randomUUID(), job, ...request }, signal);
    for await (const line of linesOf(response)) {
      const message = JSON.parse(line);
      if (!message.progress) return message;
      onProgress(message.progress);
    }
    return { error: "golfjudge stopped before it had an answer." };
  } catch (error) {
    return { error: asRefusal(error).message };
  }
}
