import * as v from 'valibot';

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** The id of a round, a game or a level. */
export const Name = v.pipe(v.string(), v.regex(/^[a-z0-9][a-z0-9-]{0,39}$/));

/** A level's own parameters: as an address gives them, and as the level names them. */
export const Own = v.object({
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
