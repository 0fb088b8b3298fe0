import type { Cue } from '@/components/ui/tones';
import type { TetroEvent } from '@/lib/games/tetro/events';

export function cueFor({ kind }: TetroEvent): Cue {
  return kind === 'filled' ? 'score' : 'move';
}
