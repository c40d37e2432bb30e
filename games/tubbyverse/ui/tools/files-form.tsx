// The choice of a fighter's crest and of a model of the player's own.
import { Button } from "../../../../web/widgets/button.tsx";
import { FileButton } from "../../../../web/widgets/file-button.tsx";
import type { Jobs } from "../../../../web/widgets/jobs.ts";
import { useView } from "../hooks.ts";
import type { Character } from "../messages.gen.ts";
import { attachModel, attachPicture, MODEL_LIMITS_TEXT, PICTURE_LIMITS } from "./attachments.ts";
import { Crest } from "./crest.tsx";

interface FilesFormProps {
  jobs: Jobs;
  character: Character;
  onChange(change: { crest?: string; model?: string }): void;
  onModel(model: string, file: File): void;
}

export function FilesForm({ jobs, character, onChange, onModel }: FilesFormProps) {
  const view = useView();
  const takePicture = async (file: File): Promise<void> =>
    onChange({ crest: (await attachPicture(file)).crest });
  const takeModel = async (file: File): Promise<string> => {
    const { model, report } = await attachModel(view, file);
    onModel(model, file);
    return report;
  };
  return (
    <>
      <h2>Crest</h2>
      <div class="tv-tool-row">
        {character.crest && <Crest id={character.crest} />}
        <FileButton accept="image/*" onFile={(file) => jobs.run(() => takePicture(file))}>
          Choose a crest
        </FileButton>
        {character.crest && (
          <Button tone="plain" onPress={() => onChange({ crest: "" })}>
            Remove crest
          </Button>
        )}
      </div>
      <p>{PICTURE_LIMITS}</p>
      <h2>Your own model</h2>
      <div class="tv-tool-row">
        <FileButton onFile={(file) => jobs.run(() => takeModel(file))}>Choose a model</FileButton>
        {character.model && (
          <Button tone="plain" onPress={() => onChange({ model: "" })}>
            Remove model
          </Button>
        )}
      </div>
      <p>{MODEL_LIMITS_TEXT}</p>
    </>
  );
}
