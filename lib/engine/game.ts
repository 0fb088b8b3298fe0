// What the site knows of a game and its levels without loading their rules.
import type { GenericSchema } from 'valibot';

export type Status = 'playing' | 'won' | 'lost';

/** What a level's score counts. More points are better, and so are less time and fewer moves. */
export type Measure = 'time' | 'moves' | 'points';

/** Something that the player can choose, and that is stored for them. */
export interface Setting<Value = unknown> {
  /** Its key in storage and in exports, which no other setting of the site may have. */
  id: string;
  label: string;
  schema: GenericSchema<unknown, Value>;
  usual: Value;
}

export interface Sizes {
  min: number;
  max: number;
  usual: number;
}

export interface Level<Id extends string = string> {
  id: Id;
  game: Game;
  name: string;
  /** What it is, in one line, and in two words. */
  about: string;
  gist: string;
  /** The sides that its board can have, if it has more than one. */
  sizes?: Sizes;
  /** Its rounds cannot be lost, only given up. */
  losesByGivingUp: boolean;
  measure: Measure;
  /** Of two equal scores, the one that took less time is better. */
  tiesGoByTime: boolean;
  /** Time counts in it, as its score or in a tie. */
  isTimed: boolean;
  /** An address that names no level opens this one. */
  isDefault: boolean;
  /** It has no goal: its rounds are played for a score, and count no win. */
  endless: boolean;
  /** Its deals are puzzles. They count no win and set no record, and give the player a rating. */
  hasPuzzles: boolean;
  /** Its deals are made by players, and come in links. They count no win and set no record. */
  isMade: boolean;
  /** The level that deals the same position from the same seed. Playing either gives away the other. */
  dealsLike: Id;
  /** The text of the alert for each way that a round can end. The next round is dealt after it. */
  alerts: Partial<Record<Status, string>>;
  /** A level that declares no `alerts` ends its rounds on the result card. */
  endsOnCard: boolean;
}

export interface Game<LevelId extends string = string> {
  id: string;
  name: string;
  tagline: string;
  /** Its colour in the light theme, and in the dark one. */
  accent: readonly [light: string, dark: string];
  /** The first is the default. */
  levels: readonly Level<LevelId>[];
  level(id: LevelId): Level<LevelId>;
  /** The level that a made puzzle is played in. It is in no list, as only a link opens it. */
  made: Level;
  /** What `?daily` deals. */
  daily: { level: LevelId; size?: number };
  /** The level whose daily is one of Today's. */
  today: LevelId;
  /** The level that its art shows, which a press of that art opens. */
  cover: LevelId;
  settings: readonly Setting[];
}

type DeclaredLevel<Id extends string> = Pick<
  Level<Id>,
  'id' | 'name' | 'about' | 'gist' | 'measure' | 'sizes'
> &
  Partial<
    Pick<
      Level<NoInfer<Id>>,
      'endless' | 'hasPuzzles' | 'dealsLike' | 'alerts' | 'losesByGivingUp' | 'tiesGoByTime'
    >
  >;

interface DeclaredGame<Id extends string> extends Omit<
  Game<NoInfer<Id>>,
  'levels' | 'level' | 'made' | 'settings' | 'cover'
> {
  cover?: NoInfer<Id>;
  /** What a made puzzle's score counts, if not moves. */
  madeMeasure?: Measure;
  levels: readonly DeclaredLevel<Id>[];
  settings?: readonly Setting[];
}

/** The level that every game has last. */
export const PUZZLES = {
  id: 'puzzles',
  name: 'Puzzles',
  about: 'Small problems with no clock, which grow harder as you grow better.',
  gist: 'Rated',
  measure: 'moves',
  hasPuzzles: true,
} as const;

export const MADE = {
  id: 'made',
  name: 'Made by a player',
  about: 'A puzzle that came in a link.',
  gist: 'Made',
} as const;

/** Fills in whatever a game's manifest leaves out. */
export function defineGame<const Id extends string>(declared: DeclaredGame<Id>): Game<Id> {
  const firstId: string = declared.levels[0].id;
  const game = { settings: [], cover: firstId, ...declared } as unknown as Game<Id>;
  const filledIn = <Own extends string>(level: DeclaredLevel<Own>): Level<Own> => ({
    endless: false,
    hasPuzzles: false,
    losesByGivingUp: false,
    tiesGoByTime: false,
    dealsLike: level.id,
    alerts: {},
    ...level,
    game,
    isMade: level.id === MADE.id,
    isTimed: level.measure === 'time' || level.tiesGoByTime === true,
    isDefault: level.id === firstId,
    endsOnCard: !level.alerts,
  });
  game.levels = declared.levels.map(filledIn);
  game.level = (id) => game.levels.find((level) => level.id === id)!;
  game.made = filledIn({ ...MADE, measure: declared.madeMeasure ?? 'moves' });
  return game;
}

/** Finds a level by an id that came from outside. */
export function levelNamed(game: Game, id: string): Level | undefined {
  return [...game.levels, game.made].find((level) => level.id === id);
}

/** Names a level at one size, such as `slido-classic-4`. */
export function variantKey(game: string, level: string, size?: number): string {
  return [game, level, size].filter(Boolean).join('-');
}
