import { useRef, useState } from "preact/hooks";
import { messageOf } from "../errors.ts";
import type { Import } from "../saves/importing.ts";
import { riskHere } from "../saves/lasting.ts";
import { saveTrouble } from "../saves/store.ts";
import { exportSave, TROUBLE_TEXT } from "../saves/transfer.ts";
import { useSignal } from "../signal.ts";
import { Button } from "../widgets/button.tsx";
import { Icon } from "../widgets/icon.tsx";
import * as icons from "../widgets/icons.ts";
import { ImportDialog } from "./import-dialog.tsx";

export function SaveTab() {
  const picker = useRef<HTMLInputElement>(null);
  const trouble = useSignal(saveTrouble);
  const [report, setReport] = useState("");
  const [pending, setPending] = useState<Import | null>(null);
  const { risk, advice } = riskHere();

  const carryOut = async (prepared: Import, revive = false): Promise<void> => {
    setPending(null);
    setReport(await prepared.carryOut(revive));
  };
  const prepare = async (file: File): Promise<void> => {
    setReport("Reading the file…");
    try {
      const { prepareImport } = await import("../saves/importing.ts");
      const prepared = await prepareImport(file);
      if (prepared.changes.length === 0) return await carryOut(prepared);
      setReport("");
      setPending(prepared);
    } catch (error) {
      setReport(`${messageOf(error)} Nothing was changed.`);
    }
  };
  const onPicked = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (file) await prepare(file);
    // Otherwise picking the same file again would fire no event.
    input.value = "";
  };

  return (
    <div class="save-tab">
      <p>{`${risk} Export a file to keep it safe or to move it. ${advice}`}</p>
      <div class="button-row">
        <Button tone="green" onPress={() => exportSave().then(setReport)}>
          <Icon shape={icons.download} />
          Export save
        </Button>
        <Button onPress={() => picker.current?.click()}>
          <Icon shape={icons.upload} />
          Import save
        </Button>
      </div>
      <p>An import deletes nothing that you have made, and first shows what it changes.</p>
      <input ref={picker} type="file" hidden onChange={(event) => onPicked(event.currentTarget)} />
      <p class="save-report" role="status">
        {report || (trouble && TROUBLE_TEXT[trouble])}
      </p>
      {pending && (
        <ImportDialog
          of={pending}
          onImport={(revive) => carryOut(pending, revive)}
          onClose={() => setPending(null)}
        />
      )}
    </div>
  );
}
