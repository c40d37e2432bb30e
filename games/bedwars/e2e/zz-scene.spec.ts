import { test } from "../../../e2e/support/arcade.ts";

// SHOTS = name|mode|level|k=v,k=v|condition|after[|WxH];...
test.use({
  viewport: { width: 844, height: 390 },
  deviceScaleFactor: 1.15,
  hasTouch: true,
  isMobile: true,
});
test("shots", async ({ arcade, page }) => {
  test.setTimeout(500000);
  await arcade.preset({ quality: "high", music: 0, effects: 0 });
  await page.addInitScript(() => {
    const plain = JSON.stringify;
    JSON.stringify = (value, ...rest) =>
      plain(
        value?.settings && value.mode ? { ...value, settings: window.zz ?? value.settings } : value,
        ...rest,
      );
  });
  let last = "";
  for (const shot of process.env.SHOTS.split(";")
    .map((s) => s.trim())
    .filter(Boolean)) {
    const [name, mode, level, sets, cond, after, size] = shot.split("|");
    const [width, height] = (size ?? "844x390").split("x").map(Number);
    await page.setViewportSize({ width, height });
    if (last !== mode + level + sets) {
      last = mode + level + sets;
      await arcade.open("#/");
      await page.evaluate((s) => {
        window.zz = s
          .split(",")
          .filter(Boolean)
          .map((p) => ({ key: p.split("=")[0], value: p.split("=")[1] }));
      }, sets);
      await arcade.open(`#/bedwars?mode=${mode}&level=${level}&seed=1`);
      await arcade.autoplay("expert");
    }
    const worst = await arcade.unseen(() =>
      page.evaluate(
        async ([cond, after]) => {
          const test = new Function("s", "t", `return ${cond}`);
          const worst = [0, 0];
          for (;;) {
            const s = pentacade.state();
            if (s.outcome || (!s.picking && test(s, s.tick / 60))) break;
            await pentacade.step(12);
            const st = pentacade.stats();
            worst[0] = Math.max(worst[0], st.draw_calls);
            worst[1] = Math.max(worst[1], st.triangles);
          }
          await pentacade.step(+after);
          return worst;
        },
        [cond, after],
      ),
    );
    const s = await arcade.step(0);
    const st = await arcade.stats();
    console.log(
      name,
      "t",
      (s.tick / 60) | 0,
      "foes",
      s.foes,
      s.outcome,
      st.draw_calls,
      st.triangles,
      "worst",
      worst.join(" "),
    );
    await page.evaluate(() => {
      for (const a of document.getAnimations())
        try {
          a.finish();
        } catch {}
    });
    await page.screenshot({ path: `/tmp/sc/${name}.png` });
  }
});
