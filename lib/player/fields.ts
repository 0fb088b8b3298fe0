// The schemas that several kinds of fact share.
import * as v from 'valibot';

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** Milliseconds since 1970, up to the last date that has four digits. */
export const Moment = v.pipe(Count, v.maxValue(Date.UTC(9999, 0)));

/** How many minutes a local time is ahead of UTC. */
export const Offset = v.pipe(v.number(), v.minValue(-24 * 60), v.maxValue(24 * 60));

export const Day = v.pipe(v.string(), v.isoDate());

export const Mark = v.optional(v.literal(true));

export const StartingScore = v.pipe(Count, v.maxValue(1_000_000));

/** The id of a round, a game, a level, a setting or a player. */
export const Id = v.pipe(v.string(), v.regex(/^[a-z0-9][a-z0-9-]{0,63}$/));

/** A puzzle's 1,000 characters, with the names of its parameters. */
export const PuzzleQuery = v.pipe(v.string(), v.maxLength(1100));

/** A made puzzle's 16,000 characters, with the names of its parameters. */
export const MadeQuery = v.pipe(v.string(), v.maxLength(16_100));

/** A made puzzle's 40 characters, each of which may take 15 code units. */
export const Title = v.pipe(v.string(), v.maxLength(600));
