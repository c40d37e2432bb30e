// The rules of Discord's webhooks. `fetch` is a stand-in, so nothing is sent.
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { bodyOf, endpointOf, escaped, resultMessage } from "../ui/discord/webhook.ts";

// There is no page here to be in a frame.
vi.mock("../../../web/catalog.ts", () => ({ framedCopy: false }));

const ENDPOINT = "https://discord.com/api/v10/webhooks/12/se-cr_et?wait=true";

test.each([
  "https://discord.com/api/webhooks/12/se-cr_et",
  "https://discordapp.com/api/v6/webhooks/12/se-cr_et/",
  "https://ptb.discord.com/api/v10/webhooks/12/se-cr_et?wait=false",
  "https://canary.discordapp.com/api/webhooks/12/se-cr_et#top",
  " <HTTPS://Discord.com/api/webhooks/12/se-cr_et>\n",
])("%j is posted to version 10, and waits", (url) => {
  expect(endpointOf(url)).toBe(ENDPOINT);
});

test("a thread is kept", () => {
  expect(endpointOf(`${ENDPOINT}&thread_id=34&other=5`)).toBe(`${ENDPOINT}&thread_id=34`);
});

test.each([
  "",
  "se-cr_et",
  "http://discord.com/api/webhooks/12/se-cr_et",
  "https://discord.com.example/api/webhooks/12/se-cr_et",
  "https://notdiscord.com/api/webhooks/12/se-cr_et",
  "https://discord.com@site.example/api/webhooks/12/se-cr_et",
  "https://me@discord.com/api/webhooks/12/se-cr_et",
  "https://discord.com:444/api/webhooks/12/se-cr_et",
  "https://discord.com/api/webhooks/12",
  "https://discord.com/api/webhooks/12/se-cr_et/messages/3",
  "https://discord.com/channels/12/se-cr_et",
  "https://discord.com/api/webhooks/12/se-cr_et?thread_id=x",
])("%j is refused without being repeated", (url) => {
  expect(() => endpointOf(url)).toThrow(/^(?!.*se-cr_et)/);
});

test.each([
  ["**a** _b_ ~~c~~ ||d|| `e`", "\\*\\*a\\*\\* \\_b\\_ \\~\\~c\\~\\~ \\|\\|d\\|\\| \\`e\\`"],
  ["<@1> [a](b)", "\\<\\@1\\> \\[a\\]\\(b\\)"],
  ["1. a\n# b\\", "1\\. a \\# b\\\\"],
])("%j stays text", (text, sent) => {
  expect(escaped(text)).toBe(sent);
});

test.each(["a", "*", "🦊"])("a long run of %s is cut whole to 2,000 characters", (letter) => {
  const { content, allowed_mentions } = JSON.parse(bodyOf(escaped(letter.repeat(3000))));
  expect(content.length).toBeLessThanOrEqual(2000);
  expect(content.replaceAll(escaped(letter), "")).toBe("…");
  expect(allowed_mentions).toEqual({ parse: [] });
});

test("a result's headline and reason have a line each", () => {
  const result = { headline: "Defeat", reason: "Kuro wins.", standings: [] };
  expect(resultMessage({ title: "Duel", fighters: [], result })).toMatch(/\*Defeat\*\*\nKuro wins/);
});

describe("told to slow down", () => {
  let post = null;
  const answerWith = (retry_after) =>
    vi.stubGlobal(
      "fetch",
      vi.fn(async () => ({ status: 429, json: async () => ({ retry_after }) })),
    );

  beforeEach(async () => {
    vi.resetModules();
    vi.stubGlobal("localStorage", { getItem: () => JSON.stringify({ url: ENDPOINT }) });
    ({ post } = await import("../ui/discord/post.ts"));
    vi.useFakeTimers();
  });
  afterEach(() => vi.useRealTimers().unstubAllGlobals());

  test("it waits that many seconds, and tries three times", async () => {
    answerWith(2.5);
    const outcome = post("hello").catch((error) => error.message);
    await vi.advanceTimersByTimeAsync(2499);
    expect(fetch).toHaveBeenCalledTimes(1);
    await vi.advanceTimersByTimeAsync(1);
    expect(fetch).toHaveBeenCalledTimes(2);
    await vi.runAllTimersAsync();
    expect(await outcome).toMatch(/3 times/);
    expect(fetch).toHaveBeenCalledTimes(3);
  });

  test("for long, it gives up and sends nothing meanwhile", async () => {
    answerWith(600);
    await expect(post("hello")).rejects.toThrow(/600 seconds/);
    await expect(post("again")).rejects.toThrow(/600 seconds/);
    expect(fetch).toHaveBeenCalledTimes(1);
  });
});
