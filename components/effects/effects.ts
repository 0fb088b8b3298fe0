import { painted, prefersReducedMotion } from '@/components/ui/animation';
import type { Status } from '@/lib/engine/game';
import { stateOf, statusOf } from '@/lib/engine/round';
import type { Player } from '@/lib/player/player';
import type { BoardState } from '@/lib/session/boardState';
import type { Brush } from './brush';
import { type Speaker, speakerOf } from './sound';

export interface EffectTools extends Speaker {
  /** Draws once the move itself has been painted, unless the player wants less motion. */
  draw(work: (brush: Brush) => void): void;
}

/** A level's sights and sounds for one event, given the state that the step led to. */
export type EventEffects<State, Event> = (event: Event, tools: EffectTools, state: State) => void;

/** Takes the layer over a board, and returns the function that plays the effects of each change. */
export type Effects = (layer: HTMLElement, player: Player) => (board: BoardState) => void;

let brushCode: Promise<typeof import('./brush') | undefined> | undefined;

function soundEnding(status: Status, { buzz, sound, tune }: Speaker): void {
  if (status === 'won') {
    tune([0, 2, 3, 5, 7], 90);
    buzz(30, 50, 30, 50, 80);
  } else if (status === 'lost') {
    sound(
      ...[10, 7, 3].map((pitch, index) => ({ pitch, to: pitch - 1, ms: 260, after: 140 * index })),
    );
    buzz(120);
  }
}

/** A level's own effects, with the ending that every level has. */
export function effectsOf<State, Event>(effects: EventEffects<State, Event>): Effects {
  return (layer, player) => {
    const tools: EffectTools = {
      ...speakerOf(player),
      draw(work) {
        if (prefersReducedMotion() || document.hidden) return;
        // The brush is no part of a first move, and a round goes on without it if it does not load.
        brushCode ??= import('./brush').catch(() => undefined);
        void Promise.all([brushCode, painted()]).then(
          ([code]) => code && layer.isConnected && work(code.brushFor(layer)),
        );
      },
    };
    return ({ round, change }) => {
      if (!change?.events.length) return;
      for (const event of change.events) effects(event as Event, tools, stateOf(round) as State);
      soundEnding(statusOf(round), tools);
    };
  };
}
