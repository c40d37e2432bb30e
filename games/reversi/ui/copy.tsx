// Copies a game as text.
import { Button } from "../../../web/widgets/button.tsx";
import { useCopy } from "../../../web/widgets/copying.ts";
import { check } from "../../../web/widgets/icons.ts";
import { copy } from "./icons.ts";
import type { Panel } from "./messages.gen.ts";

export function CopyButton({ panel }: { panel: Panel }) {
  const { copied, copy: press } = useCopy(panel.transcript);
  return (
    <Button
      class="rv-tool"
      disabled={panel.moves_played === 0}
      icon={copied ? check : copy}
      onPress={press}
    >
      <small aria-live="polite">{copied ? "Copied" : "Copy"}</small>
    </Button>
  );
}
