import { expect, PHONE, test } from "../../../e2e/support/arcade.ts";
import { screenCheck, violations } from "../../../e2e/support/layout.ts";
import { card, field, notice, openMenu, pressOn, TOOL } from "./support.ts";

const OWN =
  "hgroup p, .tv-menu-picks p, .tv-tool .tv-menu-stage > :first-child, .tv-tool-notice, .tv-ladder-briefing, .tv-spar output";
const LONG = "W".repeat(300);

/** What is wrong inside a sheet, which scrolls up and down but never sideways. */
function sheetFaults(sheet) {
  const frame = sheet.getBoundingClientRect();
  const found = sheet.scrollWidth > sheet.clientWidth ? ["it scrolls sideways"] : [];
  if (frame.height < 150) found.push("it is too low");
  for (const part of sheet.querySelectorAll("button, input:not([hidden]), select, textarea")) {
    const { width, height, right } = part.getBoundingClientRect();
    if (Math.min(width, height) < 44 || right > frame.right) found.push(part.outerHTML);
  }
  return found;
}

test.describe("at every size", () => {
  test.use(PHONE);

  test("Tubbyverse's menu and tools fit, whatever is typed", async ({ arcade, page }) => {
    const check = screenCheck(arcade, OWN);
    const sheet = page.locator(".tv-tool-page");
    const checkAround = screenCheck(arcade, OWN, {
      also: async (place) => expect.soft(await sheet.evaluate(sheetFaults), place).toEqual([]),
    });
    const checkTool = async (name) => {
      await sheet.waitFor();
      expect.soft(await violations(arcade), name).toEqual([]);
      // What has scrolled out of the sheet lies over nothing.
      await sheet.evaluate(({ style }) => style.setProperty("visibility", "hidden"));
      await checkAround(name);
      await sheet.evaluate(({ style }) => style.removeProperty("visibility"));
    };
    await openMenu(arcade);
    await check("title");
    await arcade.press(TOOL.text);
    await field(page, "Prompt").fill(
      `Name: ${LONG}\nSpecies: ${LONG}\nLore: ${LONG}\nLikes: ${LONG}`,
    );
    await expect(field(page, "Name")).toHaveValue(LONG);
    for (const name of ["Moves", "Look", "Crest & model", "Sheet"]) {
      await arcade.press(name);
      await checkTool(name);
    }
    await arcade.press("Try it");
    await check("dummy");
    await arcade.press("Back", "Add to roster");
    await expect(card(page, LONG)).toBeVisible();
    await checkTool("roster");
    await pressOn(page, LONG, "Use in battle");
    await check("modes");
    await arcade.press("Ladder", /^Fight 8/);
    await check("ladder");
    await arcade.press("Back");
    for (const [tool, ...more] of [
      [TOOL.picture],
      [TOOL.items, "All items"],
      [TOOL.chapters, "All chapters"],
      [TOOL.discord],
      [TOOL.delete],
    ]) {
      await arcade.press("Back");
      for (const name of [tool, ...more]) {
        await arcade.press(name);
        await checkTool(name);
      }
    }
    await arcade.press(/^Delete W/);
    await expect(notice(page)).toContainText("deleted");
    await checkTool("deleted");
  });
});
