import {
  ChartLine,
  Columns2,
  Dices,
  GraduationCap,
  type LucideIcon,
  Play,
  RotateCcw,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { LessonLink } from '@/components/learn/LessonLink';
import { Button } from '@/components/ui/Button';
import buttons from '@/components/ui/Button.module.css';
import { dealAddress } from '@/lib/engine/address';
import { lengthOf, statusOf, winningRound } from '@/lib/engine/round';
import type { Ending } from '@/lib/session/sessionTypes';
import { useTable } from '../context';
import { NextDaily } from './NextDaily';
import styles from './ResultCard.module.css';
import { ShareResult } from './ShareResult';
import type { Race } from './useResultText';

interface Action {
  name: string;
  icon: LucideIcon;
  run(): void;
}

interface Props {
  ending: Ending;
  race?: Race;
  isDaily: boolean;
  offersLesson: boolean;
}

/** What can follow a round: one leading button, and the others as small tools. */
export function ResultActions({ ending, race, isDaily, offersLesson }: Props): ReactNode {
  const { view, rules, level, session, go } = useTable();
  const { result, round, rival } = ending;
  const isLost = result.outcome === 'lost';

  function nextRound(): void {
    const { round: onTable } = session.store.getState();
    if (view.nextAddress) go(view.nextAddress(ending), { afresh: true });
    else if (statusOf(onTable) === 'playing' && lengthOf(onTable) === 0) session.showCard(null);
    else session.next();
  }

  const next: Action | null = level.isMade
    ? null
    : { name: 'Next round', icon: Dices, run: nextRound };
  const retry: Action | null = round && {
    name: 'Try again',
    icon: RotateCcw,
    run: () => go(dealAddress(rules, round.deal), { afresh: true, rival }),
  };
  const review: Action | null = round && {
    name: 'Review',
    icon: ChartLine,
    run: () => session.watch({ round, own: true }),
  };
  const example: Action | null =
    round && isLost && rules.winningLine
      ? {
          name: 'Watch a win',
          icon: Play,
          run: () => session.watch({ round: winningRound(round), isExample: true }),
        }
      : null;

  const sideBySide: Action | undefined = race && {
    name: 'Side by side',
    icon: Columns2,
    run: () => session.watch({ round: race.mine, rival }),
  };

  /** A daily's card leads with a link to the next daily, and a made puzzle's with sending the result back. */
  function leader(): Action | null {
    if (isDaily) return null;
    return sideBySide ?? ((isLost && (rules.allowsRetry || level.isMade) && retry) || next);
  }
  const lead = leader();
  const leadsWithShare = !lead && !isDaily;
  const share = round && (
    <ShareResult ending={ending} round={round} race={race?.rival} leads={leadsWithShare} />
  );

  return (
    <div className={styles.actions}>
      {lead && (
        <Button tone="accent" onClick={lead.run}>
          {lead.name}
        </Button>
      )}
      {isDaily && <NextDaily result={result} sender={rival?.sender} />}
      {leadsWithShare && share}
      <div className={styles.tools}>
        {[sideBySide && isDaily ? sideBySide : next, retry, review, example].map(
          (action) =>
            action &&
            action !== lead && (
              <Button key={action.name} onClick={action.run}>
                <action.icon size={20} />
                <span>{action.name}</span>
              </Button>
            ),
        )}
        {!leadsWithShare && share}
        {offersLesson && (
          <LessonLink game={result.game} className={buttons.button}>
            <GraduationCap size={20} />
            <span>Learn how</span>
          </LessonLink>
        )}
      </div>
    </div>
  );
}
