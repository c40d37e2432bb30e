// What an import will change, before it does.
import type { Change, Import } from "../saves/importing.ts";
import { Button } from "../widgets/button.tsx";
import { Dialog } from "../widgets/dialog.tsx";
import * as icons from "../widgets/icons.ts";
import { counted } from "../words.ts";

const MOST_ROWS = 8;

function Row({ change }: { change: Change }) {
  const { title, added, before = "Not played", after, notes } = change;
  return (
    <li>
      <b>{title}</b>
      <span class="import-count">{counted(added, "new record")}</span>
      {after && after !== before && <small>Now: {before}</small>}
      {after && (
        <small class="import-after">{`${after === before ? "Still" : "After"}: ${after}`}</small>
      )}
      {notes.map((note, index) => (
        <small key={index} dir="auto">
          {note}
        </small>
      ))}
    </li>
  );
}

interface ImportDialogProps {
  of: Import;
  onImport(revive: boolean): void;
  onClose(): void;
}

export function ImportDialog({ of, onImport, onClose }: ImportDialogProps) {
  const { changes, canRevive } = of;
  const more = changes.length - MOST_ROWS;
  return (
    <Dialog title="Import this save?" class="import" onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <ul class="scrolls" tabIndex={0} aria-label="Changes">
        {changes.slice(0, MOST_ROWS).map((change, index) => (
          <Row key={index} change={change} />
        ))}
        {more > 0 && <li>And {counted(more, "more game")}</li>}
      </ul>
      <div class="button-row">
        <Button tone="green" first icon={icons.upload} onPress={() => onImport(false)}>
          Import
        </Button>
        {canRevive && <Button onPress={() => onImport(true)}>Import and undelete</Button>}
      </div>
    </Dialog>
  );
}
