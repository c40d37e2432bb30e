// Files as Base64 text, for the files that players export and import.

/** A multiple of three, so that the pieces' Base64 can be joined. */
const PIECE_BYTES = 3 * 2 ** 12;

export async function toBase64(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  let text = "";
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
    text += btoa(String.fromCharCode(...bytes.subarray(at, at + PIECE_BYTES)));
  }
  return text;
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = letters.charCodeAt(at);
  return bytes;
}

/** As `toBase64`, with a turn for the page after each 100 pieces. */
export async function toBase64File(file: Blob): Promise<Blob> {
  const texts: Blob[] = [];
  for (let at = 0; at < file.size; at += 100 * PIECE_BYTES) {
    texts.push(new Blob([await toBase64(file.slice(at, at + 100 * PIECE_BYTES))]));
  }
  return new Blob(texts);
}
