/** What reading outside input gives: a value, or a sentence that tells the player what is wrong. */
export type Parsed<T> = { value: T } | { problem: string };
