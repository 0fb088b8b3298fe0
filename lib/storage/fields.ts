import * as v from 'valibot';

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** Milliseconds since 1970, up to the last date that has four digits. */
export const Moment = v.pipe(Count, v.maxValue(Date.UTC(9999, 0)));

export const Seed = v.pipe(Count, v.maxValue(2 ** 32 - 1));

export const StartingScore = v.pipe(Count, v.maxValue(1_000_000));

/** The id of a round, a game or a level. */
export const Name = v.pipe(v.string(), v.regex(/^[a-z0-9][a-z0-9-]{0,39}$/));

/** A level's own parameters: as an address gives them, and as the level names them. */
const Own = v.object({
  query: v.pipe(v.string(), v.maxLength(200)),
  name: v.pipe(v.string(), v.maxLength(60)),
});

/** What says which records a round is compared with. */
export const VARIANT_FIELDS = {
  game: Name,
  level: Name,
  size: v.optional(Count),
  own: v.optional(Own),
};

/** What a round carries from its save to its result. */
export const ROUND_FIELDS = {
  round: Name,
  ...VARIANT_FIELDS,
  score: Count,
  /** When it was last played. */
  at: Moment,
  /** It had a hint or an undo. */
  assisted: v.boolean(),
  /** This browser had already played, been helped with or watched its deal. */
  again: v.optional(v.literal(true)),
  /** It is the daily of a past date, which is no part of a streak. */
  late: v.optional(v.literal(true)),
};
