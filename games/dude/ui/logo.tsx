import { OUTFITS } from "./art/clothes.ts";
import { Sticker } from "./art/sticker.tsx";

export function Logo() {
  return (
    <h1 class="dd-logo" aria-label="Mr. Dude: Online Multiverse Challenge">
      <Sticker of={OUTFITS.dude} />
      <b class="inked">
        <i>Mr.</i>
        <span>D</span>
        <span>U</span>
        <span>D</span>
        <span>E</span>
      </b>
      <small>Online Multiverse Challenge</small>
    </h1>
  );
}
