import type { LevelView } from '@/components/table/levelView';
import { ByDevice } from '@/components/ui/ByDevice';
import { BUTTONS, KEYS } from '@/lib/games/tetro/manifest';
import { settingIn } from '@/lib/player/settings';
import { effectsFor } from '../effects';
import { MakeFromStep } from '../MakeFromStep';
import { rebound } from './bindings';
import { HandlingPage } from './Handling';
import type { Variation } from './TetrominoPlay';
import { HELD_ACTIONS, MODERN_INPUTS } from './inputs';
import styles from './TetrominoPlay.module.css';
import { HEIGHT, Well } from './Well';

export const MODERN: Variation = {
  inputs: MODERN_INPUTS,
  previews: 5,
  held: HELD_ACTIONS,
};

/** What `marathon`, `sprint` and `survival` have in common. */
export function sharedView(
  { inputs }: Variation,
  goal: string,
): Pick<
  LevelView,
  | 'instruction'
  | 'inputs'
  | 'aspect'
  | 'layout'
  | 'effects'
  | 'Board'
  | 'MenuItems'
  | 'ReviewButtons'
> {
  return {
    instruction: (
      <ByDevice
        touch={`${goal}. Drag to steer, tap to turn.`}
        keys={`${goal}. The menu has the keys.`}
      />
    ),
    inputs: (facts) => rebound(inputs, settingIn(facts, KEYS), settingIn(facts, BUTTONS)),
    aspect: 10 / 21,
    layout: { className: styles.table },
    effects: effectsFor(() => HEIGHT),
    Board: Well as LevelView['Board'],
    MenuItems: HandlingPage,
    ReviewButtons: MakeFromStep as LevelView['ReviewButtons'],
  };
}
