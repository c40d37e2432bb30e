import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../errors.ts";
import type { Import } from "../saves/importing.ts";
import { riskHere } from "../saves/lasting.ts";
import { saveTrouble } from "../saves/store.ts";
import { exportSave, TROUBLE_TEXT } from "../saves/transfer.ts";
import { type Transfer, transfer } from "../saves/watching.ts";
import { Button } from "../widgets/button.tsx";
import { FileButton } from "../widgets/file-button.tsx";
import * as icons from "../widgets/icons.ts";
import { showToast } from "../widgets/toast.tsx";
import { ImportDialog } from "./import-dialog.tsx";

function TransferBar({ doing, done, stop }: Transfer) {
  return (
    <div class="save-transfer">
      <p>
        {done === undefined ? doing : `${doing} ${Math.round(100 * done)}%`}
        <progress aria-label={doing} value={done} />
      </p>
      <Button tone="red" onPress={stop}>
        Stop
      </Button>
    </div>
  );
}

export function SaveTab() {
  const trouble = saveTrouble.value;
  const busy = transfer.value;
  const [report, setReport] = useState("");
  const [pending, setPending] = useState<Import | null>(null);
  const { risk, advice } = riskHere();

  // Leaving this tab stops a file's reading. What is being stored or exported goes on, and says how it ended.
  const visit = useRef({ open: true, reading: false }).current;
  useEffect(
    () => () => {
      visit.open = false;
      if (visit.reading) transfer.value?.stop();
    },
    [visit],
  );
  const tell = async (job: Promise<string>): Promise<void> => {
    setReport("");
    const word = await job;
    if (visit.open) setReport(word);
    else if (word) showToast(word);
  };
  const carryOut = (prepared: Import, revive = false): Promise<string> => {
    setPending(null);
    return prepared.carryOut(revive);
  };
  const prepare = async (file: File): Promise<string> => {
    try {
      visit.reading = true;
      const { prepareImport } = await import("../saves/importing.ts");
      const prepared = await prepareImport(file);
      visit.reading = false;
      if (prepared.changes.length === 0) return await carryOut(prepared);
      setPending(prepared);
      return "";
    } catch (error) {
      visit.reading = false;
      return `${messageOf(error)} Nothing was changed.`;
    }
  };

  return (
    <div class="save-tab">
      <p>{`${risk} Export a file to keep it safe or to move it. ${advice}`}</p>
      <div class="button-row">
        <Button
          tone="green"
          disabled={!!busy}
          icon={icons.download}
          onPress={() => tell(exportSave())}
        >
          Export save
        </Button>
        <FileButton disabled={!!busy} onFile={(file) => tell(prepare(file))}>
          Import save
        </FileButton>
      </div>
      {busy ? (
        <TransferBar {...busy} />
      ) : (
        <p>An import deletes nothing that you have made, and first shows what it changes.</p>
      )}
      <p class="save-report" role="status">
        {report || (trouble && TROUBLE_TEXT[trouble])}
      </p>
      {pending && (
        <ImportDialog
          of={pending}
          onImport={(revive) => tell(carryOut(pending, revive))}
          onClose={() => setPending(null)}
        />
      )}
    </div>
  );
}
