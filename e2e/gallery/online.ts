// What the galleries of games with rooms share.
import type { Arcade } from "../support/arcade.ts";
import type { Camera } from "./camera.ts";

export const FRIENDS = ["Zippy Otter", "Cosmic Taco", "Giddy Yeti"];

/**
 * A server's clock runs on, and in software a drawn frame takes so long that a page falls behind.
 * So the scene is drawn only for the picture. Call `neverSeen` first.
 */
export async function shootLive({ page }: Arcade, camera: Camera, name: string) {
  await page.evaluate(async () => {
    const gl = document.querySelector("canvas").getContext("webgl2");
    Object.assign(gl, window.realDraws);
    // Even a scene that stands still is drawn afresh at a new size.
    const { style } = gl.canvas;
    style.height = style.height ? "" : "calc(100% + 1px)";
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    for (const kind of Object.keys(realDraws)) delete gl[kind];
  });
  await camera.shoot(name);
}
