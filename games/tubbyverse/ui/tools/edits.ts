// Hand edits, which lie over what a parser read. They are kept as typed, by field.

export type Edits = Readonly<Record<string, string>>;

/** A list shows an item to a line. */
export function asText(value: unknown): string {
  return Array.isArray(value) ? value.join("\n") : String(value ?? "");
}

export function withEdits<T extends object>(read: T, edits: Edits): T {
  const fields = Object.entries(read).map(([name, value]) => {
    if (edits[name] === undefined) return [name, value];
    const text = String(edits[name]);
    const items = text.split("\n").map((line) => line.trim());
    return [name, Array.isArray(value) ? items.filter(Boolean) : text.trim()];
  });
  return Object.fromEntries(fields) as T;
}
