import { Counter } from '@/components/table/Counter';
import type { LevelView } from '@/components/table/levelView';
import { scoreOf } from '@/lib/engine/round';
import type { Rules } from '@/lib/engine/rules';
import { clockText } from '@/lib/engine/scores';
import type { BlankoAction, BlankoEvent, BlankoState } from '@/lib/games/blanko/rules';
import { BlankoPlay } from './BlankoPlay';
import styles from './BlankoPlay.module.css';
import { effects } from './effects';
import { INPUTS } from './inputs';
import { PhraseRow } from './PhraseRow';
import { PhraseTranscript } from './Transcript';

export function blankoView(
  rules: Rules<BlankoState, BlankoAction, BlankoEvent>,
): LevelView<BlankoState, BlankoAction, BlankoEvent> {
  return {
    rules,
    instruction: 'Read the clue, and type the missing letters.',
    inputs: () => INPUTS,
    aspect: 1.6,
    loadHelp: async () => (await import('./help')).helpFor(rules.deal({ seed: 0 }).blanks.length),
    summary: (round) => `“${round.start.phrase}” in ${clockText(scoreOf(round))}`,
    effects,
    layout: { className: styles.table, stacked: true },
    Board: PhraseRow,
    Counters: ({ time }) => (
      <Counter name="Time" width={6}>
        {time}
      </Counter>
    ),
    Play: BlankoPlay,
    Transcript: PhraseTranscript,
  };
}
