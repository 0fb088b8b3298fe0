import type { GenericSchema } from 'valibot';
import type { Game } from './game';

/** What a level's score counts. More points are better; less time and fewer moves are. */
export type Measure = 'time' | 'moves' | 'points';

export interface LevelInfo<Id extends string = string> {
  id: Id;
  name: string;
  measure: Measure;
  load(): Promise<Game>;
}

/** Something that the player can choose, and that is kept for them. */
export interface Preference<Value = unknown> {
  /** Its key in storage and in exports, which no other preference of the site may have. */
  id: string;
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
  preferences?: readonly Preference[];
}

/** How a level's rules say which level they are. */
export function identityOf(
  { id, levels }: Manifest,
  level: string,
): Pick<Game, 'id' | 'level' | 'isDefault'> {
  return { id, level, isDefault: level === levels[0].id };
}
