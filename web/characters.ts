// Text in characters as a reader counts them: a flag, or a syllable with its marks, is one.

export function charactersOf(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

/** With single spaces, and nothing invisible but what joins or shapes a visible character. */
export function visibleText(typed: string): string {
  return typed
    .replace(/(?![\p{Gr_Ext}\u200d])\p{DI}/gu, "")
    .replace(/[\p{Z}\p{Cc}\p{Cs}\u2800][\p{Z}\p{Cc}\p{Cs}\u2800\p{DI}]*|^\p{DI}+/gu, " ")
    .replace(/ +/g, " ")
    .trim();
}

/** At most `most` characters, the last an ellipsis if any were left out. */
export function shortened(text: string, most: number): string {
  // A pasted page is not segmented whole.
  const characters = charactersOf(text.slice(0, 16 * (most + 1)));
  if (characters.length <= most && characters.join("") === text) return text;
  return `${characters.slice(0, most - 1).join("")}…`;
}
