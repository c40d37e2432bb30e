// What the screens ask of the game, held to the generated types.
import { useCommand, useProgress, useViewCalls } from "../../../web/play/hooks.ts";
import type { Action, Command, Menu, RecipeBook } from "./messages.gen.ts";

export const useTell = useCommand<Command>;
export const useSave = useProgress<Menu, Action>;
export const useView = useViewCalls<{ recipes: [object, RecipeBook] }>;
