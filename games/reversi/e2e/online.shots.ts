import { Camera, SIZES } from "../../../e2e/gallery/camera.ts";
import { shootLive } from "../../../e2e/gallery/online.ts";
import { createRoom, playWipeOut, serve, test } from "../../../e2e/support/online.ts";
import { REVERSI_MENU, UPRIGHT } from "./support.ts";

for (const [size, options] of Object.entries(SIZES)) {
  test.describe(size, () => {
    test.use({ ...options, hasTouch: true });

    test("online", async ({ arcade, page, device }) => {
      const camera = new Camera(arcade, "reversi", `${size}-online`);
      const server = await serve("--public-url", "http://arcade.test:8080");
      await arcade.preset({ quality: "high" });
      await arcade.neverSeen();
      await arcade.open(REVERSI_MENU, `${server.url}?debug`);
      await arcade.press(/^Classic/);
      const { code } = await createRoom(arcade, "Play a friend");
      const friend = await device(UPRIGHT);
      await friend.open(`#/join/${code}`, `${server.url}?debug`);
      await shootLive(arcade, camera, "room");
      await arcade.press("Start");
      await page.locator(".rv-hud").waitFor();
      await arcade.step(120);
      await friend.press("Hello!");
      await shootLive(arcade, camera, "game");
      await playWipeOut(arcade, friend);
      await page.locator(".rv-result").waitFor();
      await friend.press("Well played!");
      await shootLive(arcade, camera, "result");
    });
  });
}
