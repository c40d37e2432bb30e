// The files that entries refer to by id, such as a player's pictures and models.
const held = new Map<string, Blob>();

export async function readFile(id: string): Promise<Blob> {
  const file = held.get(id);
  if (!file) throw new Error("Its file is not in this browser's storage.");
  return file;
}
