import { type ReactNode, useState } from 'react';
import { NameDialog } from '@/components/player/NameDialog';
import { PlayerList } from '@/components/player/PlayerList';
import { usePlayers } from '@/components/player/usePlayers';
import { Button } from '@/components/ui/Button';
import { Card } from '@/components/ui/CardPage';
import { FIRST_PLAYER } from '@/lib/player/player';
import { MOST_PLAYERS } from '@/lib/player/players';
import { removeQuestion } from './erasing';
import styles from './Settings.module.css';
import { useJobs } from './useJobs';

export function PlayersCard(): ReactNode {
  const { players, names, playing } = usePlayers();
  const [naming, setNaming] = useState<'new' | 'own' | null>(null);
  const jobs = useJobs();
  const close = (): void => setNaming(null);
  const hasRoom = names.length < MOST_PLAYERS;
  if (!players) return null;

  function add(name: string): void {
    void jobs.run('Adding…', async () => {
      await players!.add(name);
      return `${name} is playing now. The dashboard switches between players.`;
    });
  }

  return (
    <Card title="Players">
      <p>
        {hasRoom
          ? 'Sharing this device? Each player has their own wins, rounds, records and settings.'
          : `This browser has ${MOST_PLAYERS} players, which is the most. Remove one to add another.`}
      </p>
      {playing && <PlayerList onChosen={jobs.clear} />}
      <div className={styles.buttons}>
        <Button disabled={!hasRoom} onClick={() => setNaming('new')}>
          Add a player
        </Button>
        {playing && <Button onClick={() => setNaming('own')}>Rename</Button>}
        {playing && playing.id !== FIRST_PLAYER && (
          <Button onClick={() => jobs.ask(removeQuestion(players, playing.name))}>Remove</Button>
        )}
      </div>
      {playing?.id === FIRST_PLAYER && (
        <p>The first player can be renamed or erased, but not removed.</p>
      )}
      {jobs.view}
      {naming === 'new' && (
        <NameDialog
          title="Add a player"
          action="Add"
          taken={names.map(({ name }) => name)}
          onName={add}
          onClose={close}
        />
      )}
      {naming === 'own' && playing && (
        <NameDialog
          title={`Rename ${playing.name}`}
          action="Save"
          initial={playing.name}
          taken={names.filter((other) => other !== playing).map(({ name }) => name)}
          onName={(name) => (jobs.clear(), players.rename(playing.id, name))}
          onClose={close}
        />
      )}
    </Card>
  );
}
