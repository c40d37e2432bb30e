// Every request to Discord is answered inside the browser; none leaves it.
import { expect, test } from "../../../e2e/support/arcade.ts";
import { createByText, field, fightAs, notice, openMenu, TOOL } from "./support.ts";

const TOKEN = "not-a-real_token";
const PASTED = `https://canary.discordapp.com/api/v9/webhooks/123/${TOKEN}?thread_id=45`;

/** Gives the answers in turn and then 200, and returns the list that requests are added to. */
async function standInForDiscord(page, answers = []) {
  const sent = [];
  await page.context().route(
    ({ hostname }) => !["127.0.0.1", "localhost"].includes(hostname),
    (route) => {
      sent.push({ url: route.request().url(), ...route.request().postDataJSON() });
      const answer = answers.shift() ?? { json: {} };
      if (answer === "unreachable") return route.abort();
      return route.fulfill({ ...answer, headers: { "Access-Control-Allow-Origin": "*" } });
    },
  );
  return sent;
}

test("a result is posted only when enabled, and the URL stays secret", async ({ arcade, page }) => {
  const sent = await standInForDiscord(page);
  await openMenu(arcade);
  await arcade.press(TOOL.discord);
  await expect(page.getByText(/may fail.*need a backend/)).toBeVisible();
  await field(page, "Webhook URL").fill(`https://discord.com.example/api/webhooks/123/${TOKEN}`);
  await page.getByRole("checkbox").click();
  await expect(notice(page)).toContainText("Only Discord's own");
  await expect(page.getByRole("checkbox")).not.toBeChecked();
  await field(page, "Webhook URL").fill(PASTED);
  await expect(field(page, "Webhook URL")).toHaveAttribute("type", "password");

  await arcade.press("Back", /^Quick fight/);
  await arcade.step(6000);
  await arcade.reload();
  expect(sent).toEqual([]);
  await arcade.press(TOOL.discord);
  await page.getByRole("checkbox").check();
  await arcade.press("Back");
  await createByText(arcade, "Name: Pim @everyone_now");
  await arcade.press("Back");
  expect(JSON.stringify(await arcade.exportSave())).not.toContain(TOKEN);
  await arcade.press("Roster");
  await fightAs(arcade, "Pim @everyone_now");
  await arcade.step(6000);
  await expect.poll(() => sent.length).toBe(1);
  expect(sent[0]).toMatchObject({
    url: `https://discord.com/api/v10/webhooks/123/${TOKEN}?wait=true&thread_id=45`,
    content: expect.stringContaining("Pim \\@everyone\\_now"),
    allowed_mentions: { parse: [] },
  });
});

test("a refusal gives its cause, but not under another URL", async ({ arcade, page }) => {
  await standInForDiscord(page, [
    { status: 400, json: { code: 220001 } },
    { status: 403, json: { code: 50013, message: "Missing Permissions" } },
  ]);
  await openMenu(arcade);
  await arcade.press(TOOL.discord);
  await field(page, "Webhook URL").fill(PASTED);
  for (const said of [/forum channel.*thread_id/, "Missing Permissions"]) {
    await arcade.press("Test notification");
    await expect(notice(page)).toContainText(said);
  }
  await page.route(/webhooks/, async (route) => {
    await field(page, "Webhook URL").fill(`${PASTED}6`);
    await route.fallback();
  });
  const answered = page.waitForResponse(/webhooks/);
  await arcade.press("Test notification");
  await answered;
  await expect(arcade.button("Test notification")).toBeEnabled();
  await expect(notice(page)).toBeEmpty();
});

test("a test notification reports each answer, and stops after a 404", async ({ arcade, page }) => {
  const slow = { status: 429, json: { retry_after: 0.01 } };
  const sent = await standInForDiscord(page, [slow, { json: {} }, "unreachable", { status: 404 }]);
  await openMenu(arcade);
  await arcade.press(TOOL.discord);
  await field(page, "Webhook URL").fill(PASTED);
  await page.getByRole("checkbox").check();
  for (const said of ["took the test", "could not be reached", "no longer exists"]) {
    await arcade.press("Test notification");
    await expect(notice(page)).toContainText(said);
    await expect(page.locator("body")).not.toContainText(TOKEN);
  }
  await arcade.reload();
  await arcade.press(TOOL.discord, "Test notification");
  await expect(notice(page)).toContainText("no longer exists");
  await expect(page.getByRole("checkbox")).not.toBeChecked();
  expect(sent).toHaveLength(4);
});
