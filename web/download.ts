/** Hands the player a JSON file. */
export function offerDownload(name: string, text: BlobPart): void {
  const file = new Blob([text], { type: "application/json" });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  // Safari reads the address only after the player confirms the download.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
