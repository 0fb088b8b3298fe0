import { attemptOf } from './attempts';
import type { Result } from './result';

/** A theme is named as a player's best or worst once they have tried it this often. */
const FEWEST_OF_A_THEME = 3;

export interface ThemeStanding {
  theme: string;
  tried: number;
  solved: number;
}

/** The themes that have been tried enough, from the best solved to the worst. */
export function themesAmong(results: readonly Result[]): ThemeStanding[] {
  const themes = new Map<string, ThemeStanding>();
  for (const result of results.filter(attemptOf)) {
    const { theme } = result.rated!;
    const { tried, solved } = themes.get(theme) ?? { tried: 0, solved: 0 };
    themes.set(theme, { theme, tried: tried + 1, solved: solved + Number(!result.assisted) });
  }
  return [...themes.values()]
    .filter(({ tried }) => tried >= FEWEST_OF_A_THEME)
    .sort((a, b) => b.solved / b.tried - a.solved / a.tried || b.tried - a.tried);
}
