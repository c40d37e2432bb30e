import { Camera, SIZES } from "../../../e2e/gallery/camera.ts";
import { FRIENDS, shootLive } from "../../../e2e/gallery/online.ts";
import { expect, test } from "../../../e2e/support/arcade.ts";
import { createRoom, crowd, roomIs, serve } from "../../../e2e/support/online.ts";
import { cleanUp } from "../../../tests/support/machine.ts";
import { DUDE_MENU, DUDE_SAVE } from "./support.ts";

test.afterEach(cleanUp);

for (const [size, options] of Object.entries(SIZES)) {
  test.describe(size, () => {
    test.use(options);

    test("online", async ({ arcade, page }) => {
      const camera = new Camera(arcade, "dude", `${size}-online`);
      const shoot = (name) => shootLive(arcade, camera, name);
      const server = await serve("--public-url", "http://arcade.test:8080");
      await arcade.preset({ quality: "high" });
      await arcade.neverSeen();
      await arcade.open(DUDE_MENU, `${server.url}?debug`);
      await arcade.hide(".turn-hint");
      await arcade.importSave(DUDE_SAVE);
      await shoot("menu");
      await arcade.press("Account");
      await expect(arcade.dialog("Account")).toContainText("Progress saved");
      await camera.shoot("account");
      for (const name of [/^Link a device/, /^Recovery code/]) {
        await arcade.press(name);
        await page.locator(".on-code, .on-secret").waitFor();
        await camera.shoot(name.source.split(/\W/)[1].toLowerCase());
        await arcade.press("Close");
      }
      await arcade.press("Close", "Friends");
      await camera.shoot("friends");
      await arcade.press("Close", "Disco", "Quick match");
      await roomIs(arcade, { quick: true });
      await arcade.step(60);
      await shoot("queue");
      await arcade.press("Pause", "Leave", "Hell Escape");

      const friends = await crowd(server, (await createRoom(arcade)).code, FRIENDS);
      await shoot("room");
      await arcade.press("Close", "Emote");
      friends[0].ask({ emote: "hello" });
      await shoot("plaza");
      await arcade.press("Emote", "Start");
      await expect.poll(async () => (await arcade.state()).playing).toBe(true);
      await shoot("match");
      await arcade.press("Pause");
      await camera.shoot("match-menu");
      await arcade.press("Leave", "Leave", "Disco");

      await createRoom(arcade);
      await arcade.press("Start");
      await page.locator(".result").waitFor({ timeout: 120_000 });
      await arcade.page.getByText("Reward saved").waitFor();
      await shoot("result");
      await arcade.press("Leave", "Leaderboard");
      await shoot("leaderboard");
    });
  });
}
