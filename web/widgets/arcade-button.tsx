import { standAlone } from "../catalog.ts";
import { HUB_LINK } from "../route.ts";
import { Button, type ButtonProps, classes } from "./button.tsx";
import { back } from "./icons.ts";

/** The way from a game's menu to the hub. A stand-alone game has none, and leaves its place empty. */
export function ArcadeButton(look: Pick<ButtonProps, "class" | "tone">) {
  if (standAlone) return <span class={classes("button round absent", look.class)} />;
  return (
    <Button
      {...look}
      label="Back to the arcade"
      round
      back
      icon={back}
      onPress={() => location.assign(HUB_LINK)}
    />
  );
}
