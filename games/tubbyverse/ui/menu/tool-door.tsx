// Fetches the tools' code when the first of them is opened.
import type { FunctionComponent } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../../../../web/widgets/button.tsx";
import type { PlaceProps } from "./places.ts";
import { Screen } from "./screen.tsx";

let Tools: FunctionComponent<PlaceProps> | undefined;

export function ToolDoor(props: PlaceProps) {
  const [state, setState] = useState<"loading" | "loaded" | "failed">("loading");
  useLayoutEffect(() => {
    import("../tools/tools.tsx").then(
      (loaded) => {
        Tools = loaded.Tools;
        setState("loaded");
      },
      () => setState("failed"),
    );
  }, []);
  if (Tools) return <Tools {...props} />;
  return (
    <Screen title="Creator tools" class="tv-menu-wait" onBack={() => props.go({ name: "title" })}>
      <p class="inked" role="status">
        {state === "failed" ? "The tools did not download. Check your connection." : "Loading…"}
      </p>
      {state === "failed" && (
        // Browsers remember a failed import until the page is loaded again.
        <Button tone="green" onPress={() => location.reload()}>
          Try again
        </Button>
      )}
    </Screen>
  );
}
