// Which URLs are Discord's webhooks, and what may be sent to one. No error repeats the URL.
import { attempt } from "../../../../web/tasks.ts";
import type { Panel } from "../messages.gen.ts";

const HOST = /^((ptb|canary)\.)?discord(app)?\.com$/;
const PATH = /^\/api(?:\/v\d{1,2})?\/webhooks\/(\d{1,20})\/([\w-]{1,200})\/?$/;
const MOST_CHARACTERS = 2000;
const SUPPRESS_EMBEDS = 4;

/** Where to post for a URL as it was pasted. */
export function endpointOf(pasted: string): string {
  const text = pasted.replace(/^[\s\u200b<"']+|[\s\u200b>"']{1,9}$/g, "");
  if (text === "") throw new Error("Paste a webhook URL first.");
  const url = attempt(() => new URL(text));
  if (!url)
    throw new Error("That is not a URL. In Discord, press Copy Webhook URL and paste all of it.");
  const plain = url.protocol === "https:" && !url.username && !url.password;
  if (!plain || !HOST.test(url.host)) {
    throw new Error("Only Discord's own https webhook URLs are accepted.");
  }
  const [, id, token] = PATH.exec(url.pathname) ?? [];
  if (!token) throw new Error("That is not a whole webhook URL: it ends in /webhooks/ID/TOKEN.");
  const thread = url.searchParams.get("thread_id");
  if (thread !== null && !/^\d{1,20}$/.test(thread)) {
    throw new Error("The URL's thread_id must be a number.");
  }
  const query = thread === null ? "" : `&thread_id=${thread}`;
  return `https://discord.com/api/v10/webhooks/${id}/${token}?wait=true${query}`;
}

/** On one line, with nothing that Discord would read as formatting, a link or a mention. */
export function escaped(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .trim()
    .replace(/[\\*_~`|<>#[\]()@:+-]/g, "\\$&")
    .replace(/^(\d+)\./, "$1\\.");
}

/** A cut leaves no half of an escape or of a character. */
export function bodyOf(message: string): string {
  const cut = message
    .slice(0, MOST_CHARACTERS - 1)
    .replace(/[\ud800-\udbff]$/, "")
    .replace(/\\+$/, "");
  return JSON.stringify({
    content: message.length > MOST_CHARACTERS ? `${cut}…` : message,
    allowed_mentions: { parse: [] },
    flags: SUPPRESS_EMBEDS,
  });
}

export function resultMessage({ title, chapter, fighters, result }: Panel): string {
  const standings = (result?.standings ?? []).map(({ seat, damage }, place) => {
    const { name = "", health = 0 } = fighters[seat] ?? {};
    return `${place + 1}. ${escaped(name)}: ${health} HP, ${damage} damage dealt`;
  });
  return [
    `**Tubbyverse: Feudal Combat** · ${escaped(chapter ? `${title} · ${chapter}` : title)}`,
    `**${escaped(result?.headline ?? "")}**`,
    escaped(result?.reason ?? ""),
    ...standings,
  ].join("\n");
}
