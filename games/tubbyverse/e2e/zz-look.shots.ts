import { Camera } from "../../../e2e/gallery/camera.ts";
import { test } from "../../../e2e/support/arcade.ts";
import { fightLink } from "./fight.ts";
test.use({ viewport: { width: 960, height: 540 } });
test("arenas", async ({ arcade }) => {
  await arcade.preset({ quality: "high" });
  const camera = new Camera(arcade, "tubbyverse", "zz");
  for (const arena of ["crater", "lake"]) {
    await arcade.open("#/");
    await arcade.open(`${fightLink("chaos")}&arena=${arena}`);
    await arcade.autoplay("expert");
    await arcade.stepUntil((n) => n.tick >= 300, 20);
    await camera.shoot(arena); console.log(await arcade.stats());
    await arcade.open("#/");
    await arcade.open(`${fightLink("team","easy")}&arena=${arena}`);
    await arcade.autoplay("expert");
    await arcade.step(7000);
    await camera.shoot(arena + "-end");
  }
});
