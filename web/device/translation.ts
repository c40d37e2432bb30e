// Keeps text changing on a page that the browser has translated.
//
// A translator swaps each text node for a `<font>` element, and Preact goes on writing to the node
// that has left the page. So that node is put back, emptied, beside its translation. As soon as
// Preact changes anything in that parent the translations go, and the browser makes new ones.

/** What the emptied nodes of each translated element said. */
const hidden = new WeakMap<Node, Map<Text, string>>();
const observer = new MutationObserver(follow);

const isTranslation = (node: Node): boolean => node.nodeName === "FONT";
const isText = (node: Node): node is Text => node instanceof Text;

/** Undoes one removal. Taken from last to first, each finds its old neighbour in place. */
function putBack({ target, removedNodes, nextSibling }: MutationRecord): void {
  const texts = hidden.get(target) ?? new Map<Text, string>();
  hidden.set(target, texts);
  for (const text of [...removedNodes].filter(isText)) {
    if (!texts.has(text)) texts.set(text, text.data);
    text.data = "";
    target.insertBefore(text, nextSibling?.parentNode === target ? nextSibling : null);
    observer.observe(text, { characterData: true });
  }
}

function showOriginal(parent: Node, written: ReadonlySet<Node>): void {
  for (const child of [...parent.childNodes].filter(isTranslation)) child.remove();
  for (const [text, said] of hidden.get(parent) ?? []) {
    if (!written.has(text)) text.data = said;
  }
  hidden.delete(parent);
}

function follow(records: MutationRecord[]): void {
  const targets = (wanted: (record: MutationRecord) => boolean): Set<Node> =>
    new Set(records.filter(wanted).map(({ target }) => target));
  const translated = targets(({ addedNodes }) => [...addedNodes].some(isTranslation));
  const written = targets(({ type }) => type === "characterData");
  const changed = new Set<Node>();
  for (const record of records.reverse()) {
    const { target, removedNodes } = record;
    const parent = isText(target) ? target.parentNode : target;
    if (translated.has(target)) putBack(record);
    else if (parent && hidden.has(parent)) {
      // The browser's "Show original" may bring copies of the nodes that are here already.
      const copies = [...removedNodes].some(isTranslation) ? [...record.addedNodes] : [];
      for (const copy of copies.filter(isText)) if (!hidden.get(parent)?.has(copy)) copy.remove();
      changed.add(parent);
    }
  }
  for (const parent of changed) showOriginal(parent, written);
  // The changes just made are our own.
  observer.takeRecords();
}

export function surviveTranslation(): void {
  observer.observe(document.body, { childList: true, subtree: true });
}
