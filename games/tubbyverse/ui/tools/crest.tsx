import { useLayoutEffect, useState } from "preact/hooks";
import { readFile } from "../../../../web/saves/files.ts";

/** A stored picture. One that is gone shows nothing. */
export function Crest({ id }: { id: string }) {
  const [url, setUrl] = useState("");
  useLayoutEffect(() => {
    const made = readFile(id).then(URL.createObjectURL, () => "");
    void made.then(setUrl);
    return () => void made.then(URL.revokeObjectURL);
  }, [id]);
  return url ? <img class="tv-tool-crest" src={url} alt="Crest" /> : null;
}

export function Swatches({ colours }: { colours: readonly string[] }) {
  return (
    <span class="tv-tool-swatches">
      {colours.slice(0, 5).map((colour, at) => (
        <i
          key={at}
          role="img"
          aria-label={`Swatch ${colour}`}
          title={colour}
          style={{ backgroundColor: colour }}
        />
      ))}
    </span>
  );
}
