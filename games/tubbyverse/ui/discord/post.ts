// Sends to the webhook, one message at a time and no sooner than Discord allows.
import { shortened } from "../../../../web/characters.ts";
import { isRecord } from "../../../../web/saves/entry.ts";
import { pause } from "../../../../web/tasks.ts";
import type { Panel } from "../messages.gen.ts";
import { changeDiscordSetup, discordSetup } from "./setup.ts";
import { bodyOf, endpointOf, resultMessage } from "./webhook.ts";

const MOST_TRIES = 3;
const MOST_WAITING = 5;
const LONGEST_WAIT_SECONDS = 60;
/** For a 429 that does not say. */
const USUAL_WAIT_SECONDS = 5;
const PATIENCE_MS = 15_000;
/** Discord's code for a message to a forum channel that names no thread. */
const NEEDS_THREAD = 220_001;
const GONE =
  "Discord says that this webhook no longer exists. Nothing is sent until you paste another.";

let queue: Promise<unknown> = Promise.resolve();
let waiting = 0;
let notBefore = 0;

async function request(endpoint: string, message: string): Promise<Response> {
  try {
    return await fetch(endpoint, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: bodyOf(message),
      credentials: "omit",
      referrerPolicy: "no-referrer",
      redirect: "error",
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
  } catch {
    // The browser's own words may hold the URL. It is not tried again, since it may have arrived.
    throw new Error("Discord could not be reached. The network or this browser may block it.");
  }
}

async function secondsToWait(response: Response): Promise<number> {
  const body: unknown = await response.json().catch(() => null);
  const told = (isRecord(body) ? body.retry_after : null) ?? response.headers.get("Retry-After");
  const seconds = Number.parseFloat(String(told));
  return seconds >= 0 ? seconds : USUAL_WAIT_SECONDS;
}

async function refusalIn(response: Response): Promise<string> {
  const body: unknown = await response.json().catch(() => null);
  const { code, message } = isRecord(body) ? body : { code: 0, message: "" };
  if (code === NEEDS_THREAD) {
    return "This webhook belongs to a forum channel, which takes messages only inside a post. Copy a post's link, and add ?thread_id= and the link's last number to the webhook URL.";
  }
  const cause = response.status >= 500 ? "it is having trouble. Try again later." : message;
  return typeof cause === "string" && cause
    ? `Discord refused it (status ${response.status}): ${shortened(cause, 200)}`
    : `Discord refused it, and gave no reason (status ${response.status}).`;
}

async function waitForTurn(): Promise<void> {
  const seconds = (notBefore - Date.now()) / 1000;
  if (seconds > LONGEST_WAIT_SECONDS) {
    throw new Error(`Discord asks for no more messages for ${Math.ceil(seconds)} seconds.`);
  }
  if (seconds > 0) await pause(seconds * 1000);
}

async function deliver(url: string, message: string): Promise<void> {
  const endpoint = endpointOf(url);
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    await waitForTurn();
    if (discordSetup().url !== url) throw new Error("The webhook was changed before it was sent.");
    if (discordSetup().gone) throw new Error(GONE);
    const response = await request(endpoint, message);
    if (response.ok) return;
    if (response.status === 404 || response.status === 401) {
      if (discordSetup().url === url) changeDiscordSetup({ gone: true, enabled: false });
      throw new Error(GONE);
    }
    if (response.status !== 429) throw new Error(await refusalIn(response));
    const seconds = await secondsToWait(response);
    notBefore = Date.now() + seconds * 1000;
  }
  throw new Error(`Discord asked to slow down ${MOST_TRIES} times. Try again later.`);
}

/** `message` is Markdown, in which players' words are already escaped. */
export async function post(message: string): Promise<void> {
  if (waiting >= MOST_WAITING) throw new Error(`${MOST_WAITING} messages are already waiting.`);
  const { url } = discordSetup();
  waiting++;
  const sent = queue.then(() => deliver(url, message)).finally(() => waiting--);
  queue = sent.catch(() => {});
  return sent;
}

export function postResult(panel: Panel): Promise<void> {
  return post(resultMessage(panel));
}
