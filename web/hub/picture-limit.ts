/** The hub loads every cabinet's picture, so each one counts against its download. */
export const MOST_PICTURE_BYTES = 10_000;
