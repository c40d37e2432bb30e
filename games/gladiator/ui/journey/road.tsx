import { inHand } from "../../../../web/input/in-hand.ts";
import { Button } from "../../../../web/widgets/button.tsx";
import { GhostThumb } from "../../../../web/widgets/coaching.tsx";
import { arrow, helmet } from "../art/emblems.ts";
import { Picture } from "../art/picture.tsx";
import { Key, Lesson } from "../hints.tsx";
import { type PanelProps, useAnswer } from "../hooks.tsx";
import { Announcement, TopBar } from "../top-bar.tsx";

export function Road(props: PanelProps) {
  const { lesson, asking } = props.panel;
  const answer = useAnswer(props);
  const touching = inHand.value === "touch";
  return (
    <div class="overlay gl-road">
      <TopBar {...props} />
      <Announcement {...props} />
      <p class="gl-onward inked">
        <Picture of={arrow} />
        Onward
      </p>
      {lesson && <Lesson lesson={lesson} />}
      {lesson?.hint === "walk" && touching && <GhostThumb class="gl-thumb" />}
      {asking && (
        <Button
          class="gl-return"
          label="Armory"
          tone="gold"
          onPress={() => answer({ armory: true })}
        >
          <Picture of={helmet} />
          Armory
          <Key action="target" />
        </Button>
      )}
    </div>
  );
}
