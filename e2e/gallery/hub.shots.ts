import { GAMES, test, wholeSave } from "../support/arcade.ts";
import { Camera, SIZES } from "./camera.ts";

for (const [size, options] of Object.entries(SIZES)) {
  test.describe(size, () => {
    test.use(options);

    test("the hub and its settings", async ({ arcade }) => {
      const camera = new Camera(arcade, "hub", size);
      await arcade.open();
      await camera.shoot("hub");
      await arcade.chooseSave(wholeSave());
      await camera.shoot("import");
      await arcade.press("Import", "Close");
      await arcade.page
        .getByRole("link", { name: /^Continue/ })
        .nth(GAMES.length - 1)
        .waitFor();
      await camera.shoot("progress");
      for (const name of ["Settings", "Keys", "Save"]) {
        await arcade.press(name);
        await camera.shoot(name.toLowerCase());
      }
    });
  });
}
