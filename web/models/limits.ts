// The limits of a player's model.
export const MODEL_LIMITS = { megabytes: 16, triangles: 60_000, nodes: 1_000 };
