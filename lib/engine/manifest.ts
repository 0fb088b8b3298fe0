import type { GenericSchema } from 'valibot';
import type { Game } from './game';

/** What a level's score counts. More points are better; less time and fewer moves are. */
export type Measure = 'time' | 'moves' | 'points';

export interface LevelInfo<Id extends string = string> {
  id: Id;
  name: string;
  /** What it is, in one line. */
  about: string;
  measure: Measure;
  /** Its rounds are played for a score, and none is ever won. */
  winless?: boolean;
  load(): Promise<Game>;
}

/** Something that the player can choose, and that is kept for them. */
export interface Preference<Value = unknown> {
  /** Its key in storage and in exports, which no other preference of the site may have. */
  id: string;
  label: string;
  schema: GenericSchema<unknown, Value>;
  usual: Value;
}

/** All that the rest of the site knows of a game, without loading its rules. */
export interface Manifest<LevelId extends string = string> {
  id: string;
  name: string;
  tagline: string;
  /** Its colour in the light theme, and in the dark one. */
  accent: readonly [light: string, dark: string];
  /** The first is the default. */
  levels: readonly LevelInfo<LevelId>[];
  /** What `?daily` deals. */
  daily: { level: LevelId; size?: number };
  /** The level whose daily is one of Today's. */
  today: LevelId;
  preferences?: readonly Preference[];
}

/** How a level's rules say which level they are. */
export function identityOf(
  { id, levels }: Manifest,
  level: string,
): Pick<Game, 'id' | 'level' | 'isDefault'> {
  return { id, level, isDefault: level === levels[0].id };
}
