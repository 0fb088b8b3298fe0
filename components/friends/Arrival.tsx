import { type ReactNode, useEffect, useState, useSyncExternalStore } from 'react';
import { SiteLink } from '@/components/frame/SiteLink';
import { useFacts, useKnownRounds, usePlayer } from '@/components/player/context';
import tiles from '@/components/stats/DailyLinks.module.css';
import buttons from '@/components/ui/Button.module.css';
import { dateText } from '@/components/ui/dates';
import { Stars } from '@/components/ui/Stars';
import { today } from '@/lib/clock';
import { dailyAddress } from '@/lib/engine/address';
import { inSentence } from '@/lib/engine/direction';
import { GAMES } from '@/lib/games/catalog';
import type { Filing } from '@/lib/links/entries';
import { readLink } from '@/lib/links/link';
import { resultLink } from '@/lib/links/writing';
import { nameOf } from '@/lib/player/friends';
import { identitiesIn } from '@/lib/player/identity';
import { fileLinks, type Outcome } from '@/lib/session/linking';
import { levelArtUrl } from '@/lib/site';
import { dailiesOn } from '@/lib/stats/dailies';
import { meetingsOf, meetingsText } from '@/lib/stats/league';
import { entryText } from '@/lib/stats/outcome';
import { entriesOfResults } from '@/lib/stats/tries';
import { NOT_LOADED, problemOf } from './filingWords';
import styles from './Arrival.module.css';
import { InstalledAppNote } from './InstalledAppNote';
import { markOf } from './RoundCell';

function subscribe(listener: () => void): () => void {
  window.addEventListener('hashchange', listener);
  return () => window.removeEventListener('hashchange', listener);
}

/** The query of the day's link that the page was opened by, if any. */
function linkedQuery(): string | undefined {
  const { isResult, params } = readLink(location.hash);
  return isResult && params.has('v') ? String(params) : undefined;
}

/** A friend's four, each of which opens as a race. One that they have not played opens as a daily. */
function TheirDay({ sender, entries }: Filing): ReactNode {
  const name = useFacts((facts) => inSentence(nameOf(facts, sender)));
  const isOwn = useFacts((facts) => identitiesIn(facts).includes(sender.id));
  const day = entries[0].daily!;
  const known = useKnownRounds();
  const rounds = dailiesOn(day, GAMES, known).map((daily) => {
    const entry = entries.find(({ game }) => game === daily.game.id);
    const way = entry?.link
      ? { hash: resultLink(sender, entry.link.deal, entry.link.moves) }
      : { query: dailyAddress(daily.level.id, day, daily.size) };
    return { ...daily, entry, way: { to: daily.game.id, ...way } };
  });
  const next = rounds.find(({ entry, result }) => entry && !result);
  const [me, them] = ['you', sender.id].map((id) => ({ id, ids: [id], name: '' }));
  const meetings = meetingsOf(me, them, [...entriesOfResults(known, me.id), ...entries]);

  return (
    <>
      <div>
        <h2>{isOwn ? 'Your day' : `${name || 'A friend'}’s day`}</h2>
        <p>
          {dateText(day, { dateStyle: 'full' }) +
            (day < today() ? '. That day is over, so a race now scores no points.' : '')}
        </p>
      </div>
      <div className={tiles.room}>
        <div className={tiles.dailies}>
          {rounds.map(({ game, level, entry, way }) => (
            <SiteLink key={game.id} className={tiles.daily} data-game={game.id} {...way}>
              <img src={levelArtUrl('levels', level)} alt="" />
              <b>{game.name}</b>{' '}
              <small>{entry ? (markOf(entry) ?? entryText(entry)) : 'not played'}</small>{' '}
              <span className={tiles.state}>{entry && <Stars count={entry.stars} />}</span>
            </SiteLink>
          ))}
        </div>
      </div>
      {!isOwn && meetings.length > 0 && <b>{meetingsText(meetings)}</b>}
      {next && (
        <SiteLink className={buttons.button} data-tone="accent" {...next.way}>
          {`Race ${name || 'them'} at ${next.game.name}`}
        </SiteLink>
      )}
    </>
  );
}

/** What a day's link opens on. It files the link's rounds, and shows nothing of their deals. */
export function Arrival(): ReactNode {
  const player = usePlayer();
  const query = useSyncExternalStore(subscribe, linkedQuery);
  const [outcome, setOutcome] = useState<Outcome>();

  useEffect(() => {
    if (!query) return;
    const [link, filing] = [{ page: 'friends', query }, new AbortController()];
    fileLinks(player, [link], ([only]) => setOutcome(only), filing.signal).catch(() =>
      setOutcome({ link, problem: NOT_LOADED }),
    );
    return () => filing.abort();
  }, [player, query]);

  if (!query) return null;
  const known = outcome?.link.query === query ? outcome : undefined;
  const problem = known && problemOf(known);
  return (
    <div
      className={styles.arrival}
      role="region"
      aria-label="A friend’s day"
      data-waiting={!known || undefined}
    >
      {known && 'filing' in known && <TheirDay {...known.filing} />}
      <p role="status">
        {known ? problem && `That link could not be filed. ${problem}` : 'Checking the link…'}
      </p>
      <InstalledAppNote />
    </div>
  );
}
