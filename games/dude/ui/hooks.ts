// What the screens ask of the game, held to the generated types.
import { useCommand, useProgress } from "../../../web/play/hooks.ts";
import type { Action, Command, Menu } from "./messages.gen.ts";

/** A dialog that the menu opens. */
export interface DialogProps {
  menu: Menu;
  onClose(): void;
}

export const useTell = useCommand<Command>;
export const useSave = useProgress<Menu, Action>;

/** The result resolves, once the entry is stored or refused, to the menu as it then is. */
export function useAct(): (action: Partial<Action>) => Promise<Menu> {
  const save = useSave();
  return async (action) => {
    // It turns the wheel, and tells apart what two devices do under one number.
    const [luck] = crypto.getRandomValues(new Uint32Array(1));
    await save.act({ luck, ...action });
    return save.menu.value as Menu;
  };
}
