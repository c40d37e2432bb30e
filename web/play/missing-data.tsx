// Says that a data file did not download. The match waits, so nothing is lost by trying again.
import { Button } from "../widgets/button.tsx";
import { Dialog } from "../widgets/dialog.tsx";
import * as icons from "../widgets/icons.ts";
import { useData, useMatch } from "./hooks.ts";

export function MissingData() {
  const data = useData();
  const match = useMatch();
  const message = data.failure.value;
  if (!message) return null;
  return (
    <Dialog title="Out of order" class="failure">
      <p role="alert">{message}</p>
      <div class="button-row">
        {/* The way to the menu would give up the room. */}
        {match.served ? (
          <Button back icon={icons.back} onPress={() => data.dismiss()}>
            Back
          </Button>
        ) : (
          <Button back icon={icons.home} onPress={() => match.quit()}>
            Menu
          </Button>
        )}
        <Button tone="green" first icon={icons.again} onPress={() => data.retry()}>
          Try again
        </Button>
      </div>
    </Dialog>
  );
}
