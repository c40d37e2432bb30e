import { Camera, SIZES } from "../../../e2e/gallery/camera.ts";
import { expect, test } from "../../../e2e/support/arcade.ts";
import { chooseFile, field, notice, paintEmblem, SHEET, TOOL, TUBBY_MENU } from "./support.ts";

for (const [size, options] of Object.entries(SIZES)) {
  test.describe(size, () => {
    test.use(options);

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
      await arcade.press("Look");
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
