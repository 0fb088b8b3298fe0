import { isCalm } from '@/components/ui/drawing';
import type { Status } from '@/lib/engine/game';
import { stateOf, statusOf } from '@/lib/engine/round';
import type { Shown } from '@/lib/session/shown';
import { type Brush, brushFor } from './brush';
import { buzz, sound, tune } from './sound';

export interface Kit {
  /** Draws once the move itself has been painted, unless the player wants less motion. */
  draw(work: (brush: Brush) => void): void;
}

/** A level's sights and sounds for one event, given the state that the step led to. */
export type Effects<State, Event> = (event: Event, kit: Kit, state: State) => void;

/** Given the layer over a board, it gives what plays each change of that board. */
export type Show = (layer: HTMLElement) => (shown: Shown) => void;

function soundEnding(status: Status): void {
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
export function showOf<State, Event>(effects: Effects<State, Event>): Show {
  return (layer) => {
    const kit: Kit = {
      draw(work) {
        if (isCalm() || document.hidden) return;
        requestAnimationFrame(() => setTimeout(() => layer.isConnected && work(brushFor(layer))));
      },
    };
    return ({ round, change }) => {
      if (!change?.events.length) return;
      for (const event of change.events) effects(event as Event, kit, stateOf(round) as State);
      soundEnding(statusOf(round));
    };
  };
}
