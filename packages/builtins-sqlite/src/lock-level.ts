/** SQLite's own levels. One writer, at RESERVED, works beside readers; at PENDING it waits for them to leave. */
export const Level = { NONE: 0, SHARED: 1, RESERVED: 2, PENDING: 3, EXCLUSIVE: 4 } as const;
