import { useRef, useState } from "preact/hooks";
import { saveTrouble } from "../saves/store.ts";
import { exportSave, importSave, TROUBLE_TEXT } from "../saves/transfer.ts";
import { useSignal } from "../signal.ts";
import { Button } from "../widgets/button.tsx";
import { Icon } from "../widgets/icon.tsx";
import * as icons from "../widgets/icons.ts";

export function SaveTab() {
  const picker = useRef<HTMLInputElement>(null);
  const trouble = useSignal(saveTrouble);
  const [report, setReport] = useState("");

  const onPicked = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (file) setReport(await importSave(file));
    // Otherwise picking the same file again would fire no event.
    input.value = "";
  };

  return (
    <div class="save-tab">
      <p>
        Your progress lives in this browser, which may clear it. Export a file to keep it safe or to
        move it. Importing only ever adds to what is here.
      </p>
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
      <input ref={picker} type="file" hidden onChange={(event) => onPicked(event.currentTarget)} />
      <p class="save-report" role="status">
        {report || (trouble && TROUBLE_TEXT[trouble])}
      </p>
    </div>
  );
}
