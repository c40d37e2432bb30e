// What the screens ask of the game, held to the generated types.
import { useCommand, useProgress, useViewCalls } from "../../../web/play/hooks.ts";
import type { Action, Command, Menu } from "./messages.gen.ts";
import type { FileCalls } from "./supplies.ts";

export const useTell = useCommand<Command>;
export const useSave = useProgress<Menu, Action>;
export const useView = useViewCalls<FileCalls>;
