import { useState } from "preact/hooks";
import { Button } from "../widgets/button.tsx";
import { Dialog, DialogButton } from "../widgets/dialog.tsx";
import * as icons from "../widgets/icons.ts";
import { GeneralTab } from "./general-tab.tsx";
import { KeysTab } from "./keys-tab.tsx";
import { SaveTab } from "./save-tab.tsx";
import "./settings.css";

const TABS = [
  { name: "General", icon: icons.gear, Tab: GeneralTab },
  { name: "Keys", icon: icons.keyboard, Tab: KeysTab },
  { name: "Save", icon: icons.disk, Tab: SaveTab },
] as const;

function SettingsDialog({ onClose }: { onClose(): void }) {
  const [shown, setShown] = useState<(typeof TABS)[number]>(TABS[0]);
  return (
    <Dialog title="Settings" class="settings" onClose={onClose}>
      <div class="settings-tabs">
        {TABS.map((tab) => (
          <Button
            key={tab.name}
            tone={tab === shown ? "gold" : "plain"}
            pressed={tab === shown}
            first={tab === TABS[0]}
            icon={tab.icon}
            onPress={() => setShown(tab)}
          >
            {tab.name}
          </Button>
        ))}
      </div>
      <div class="settings-page scrolls">
        <shown.Tab />
      </div>
    </Dialog>
  );
}

/** The gear button, with the dialog that it opens. */
export function SettingsButton({ worded = false }: { worded?: boolean }) {
  const opens = (onClose: () => void) => <SettingsDialog onClose={onClose} />;
  return (
    <DialogButton label="Settings" icon={icons.gear} round={!worded} opens={opens}>
      {worded && "Settings"}
    </DialogButton>
  );
}
