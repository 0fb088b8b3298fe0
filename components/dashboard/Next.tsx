'use client';

import { ChevronRight } from 'lucide-react';
import { type ReactNode, use } from 'react';
import { SiteLink } from '@/components/frame/SiteLink';
import { PlayerContext, useFacts } from '@/components/player/context';
import { useToday } from '@/components/ui/useToday';
import { suggestionFor } from '@/lib/session/suggestion';
import { levelArtUrl } from '@/lib/site';
import styles from './Next.module.css';

/** The dashboard's one suggestion. It keeps its place, empty, until the player's rounds have been read. */
export function Next(): ReactNode {
  const [facts, day] = [useFacts((all) => all), useToday()];
  const next = use(PlayerContext) && day && suggestionFor(facts, day);
  return (
    <section className={styles.next} aria-label="Next">
      {next && (
        <SiteLink to={next.level.game.id} query={next.query} data-game={next.level.game.id}>
          <img src={levelArtUrl('levels', next.level)} alt="" />
          <span className={styles.words}>
            <small>Next</small> <b>{next.title}</b> <small>{next.detail}</small>
          </span>
          <ChevronRight size={20} />
        </SiteLink>
      )}
    </section>
  );
}
