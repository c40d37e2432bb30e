import { Camera, SIZES } from "../../../e2e/gallery/camera.ts";
import { expect, test } from "../../../e2e/support/arcade.ts";
import { winByBot } from "./fight.ts";
import {
  chooseFile,
  climbedSave,
  field,
  notice,
  paintEmblem,
  SHEET,
  spar,
  TOOL,
  TUBBY_MENU,
} from "./support.ts";

for (const [size, options] of Object.entries(SIZES)) {
  test.describe(size, () => {
    test.use(options);

    test("ladder", async ({ arcade }) => {
      const camera = new Camera(arcade, "tubbyverse", size);
      await arcade.preset({ quality: "high", picks: { "tubbyverse.level": "easy" } });
      await arcade.open(TUBBY_MENU);
      await arcade.hide(".turn-hint, .offer");
      await arcade.importSave(climbedSave("aki", 4));
      await arcade.press("Start", "Ladder");
      await arcade.step(45);
      await camera.shoot("ladder");
      await arcade.press("Back", "Back");
      await arcade.importSave(climbedSave("aki", 7));
      await arcade.press("Start", "Ladder", "Fight!");
      await arcade.step(30);
      await camera.shoot("ladder-story");
      await arcade.press("Pause", "How to fight");
      await camera.shoot("how-to-fight");
      await arcade.press("Close", "Resume");
      await winByBot(arcade);
      await camera.shoot("ladder-won");
      await arcade.press("The wish");
      await camera.shoot("ladder-ending");
    });

    test("menu and tools", async ({ arcade, page }) => {
      const camera = new Camera(arcade, "tubbyverse", size);
      const shoot = async (name) => {
        await arcade.step(45);
        await camera.shoot(name);
      };
      await arcade.preset({ quality: "high" });
      await arcade.open(TUBBY_MENU);
      await arcade.hide(".turn-hint");
      await shoot("menu");
      await arcade.press("Start");
      await shoot("modes");

      await arcade.press("Back", TOOL.text);
      await field(page, "Prompt").fill(SHEET);
      await expect(field(page, "Name")).toHaveValue("Pim Ashtail");
      await shoot("tool-text");
      await arcade.press("Moves");
      await shoot("tool-moves");
      await arcade.press("Try it");
      await page.keyboard.press("KeyK");
      await spar(arcade, 1);
      await spar(arcade, 38);
      await camera.shoot("tool-dummy");
      await arcade.press("Back", "Look");
      await shoot("tool-look");
      await arcade.press("Add to roster");
      await expect(notice(page)).toContainText("joins");

      await arcade.press("Back", TOOL.picture);
      await chooseFile(arcade, "Choose a picture", await paintEmblem(page));
      await expect(page.getByText("Hue skill")).toBeVisible();
      await shoot("tool-picture");
      await arcade.press("Add to roster");
      await expect(notice(page)).toContainText("joins");
      await shoot("roster");

      await arcade.press("Back", TOOL.items);
      await field(page, "Prompt").fill("A sword called Heron's Beak, +25 attack");
      await expect(page.getByText("capped")).toBeVisible();
      await shoot("tool-item");
      await arcade.press("Create item");
      await expect(notice(page)).toContainText("saved");
      await shoot("tool-items");
      await arcade.press("Back", TOOL.chapters);
      await shoot("tool-chapter");
      await arcade.press("All chapters");
      await shoot("tool-chapters");
      await arcade.press("Back", TOOL.delete, "Delete Kuro Thorn");
      await expect(notice(page)).toContainText("deleted");
      await shoot("tool-delete");
      await arcade.press("Back", TOOL.discord);
      await shoot("tool-discord");
    });
  });
}
