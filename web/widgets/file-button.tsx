import { useRef } from "preact/hooks";
import { Button, type ButtonProps } from "./button.tsx";
import { upload } from "./icons.ts";

type FileButtonProps = Omit<ButtonProps, "onPress"> & { accept?: string; onFile(file: File): void };

export function FileButton({ accept, onFile, ...button }: FileButtonProps) {
  const picker = useRef<HTMLInputElement>(null);
  const onChange = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    const file = input.files?.[0];
    // Otherwise picking the same file again would fire no event.
    input.value = "";
    if (file) onFile(file);
  };
  return (
    <>
      <Button icon={upload} {...button} onPress={() => picker.current?.click()} />
      <input ref={picker} type="file" accept={accept} hidden onChange={onChange} />
    </>
  );
}
