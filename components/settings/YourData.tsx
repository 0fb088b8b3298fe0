import type { ReactNode } from 'react';
import { usePlayer } from '@/components/player/context';
import { usePlayers } from '@/components/player/usePlayers';
import { Button } from '@/components/ui/Button';
import { FileButton } from '@/components/ui/FileButton';
import { Card } from '@/components/ui/CardPage';
import { today } from '@/lib/clock';
import { pluralize, formatNumber } from '@/lib/engine/format';
import type { Player } from '@/lib/player/player';
import { exportPlayer } from '@/lib/player/transfer/exporting';
import { planImport } from '@/lib/player/transfer/importing';
import { readExport } from '@/lib/player/transfer/reading';
import { eraseQuestion } from './erasing';
import { whatIsAdded, whatIsLeft, whoseFile } from './importWords';
import styles from './Settings.module.css';
import { type Job, useJobs } from './useJobs';

/** @param adoptName Gives the player the file's name, if they have none. */
function importJob(
  file: File,
  player: Player,
  name: string | undefined,
  adoptName: (name: string) => void,
): Job {
  return async (onProgress) => {
    const read = await readExport(file, onProgress);
    if ('problem' in read) return `${read.problem} Nothing was changed.`;
    const planned = await planImport(player, read.value.facts);
    if ('problem' in planned) return `${planned.problem} Nothing was changed.`;

    const plan = planned.value;
    const [added, left] = [whatIsAdded(plan), whatIsLeft(plan, read.value.damaged)];
    if (plan.changesNothing)
      return `That file holds nothing new, so nothing was changed.${left.map((item) => ` Left out: ${item}.`).join('')}`;
    return {
      title: 'Import this file?',
      preface: whoseFile(read.value.name, name),
      lists: { 'It will add:': added, 'It will leave out:': left },
      afterword: `The count of games won will be ${formatNumber(plan.count)}.`,
      yes: 'Add to my data',
      doing: 'Importing…',
      async run(onWritten) {
        const problem = await plan.run(onWritten);
        if (!problem && plan.isIntoEmpty && read.value.name) adoptName(read.value.name);
        return problem ? `${problem} Nothing was changed.` : `Imported ${added.join(', ')}.`;
      },
    };
  };
}

async function download(player: Player, name?: string): Promise<string> {
  const { files, rounds, isWhole } = await exportPlayer(player, name);
  files.forEach((file, index) => {
    const href = URL.createObjectURL(file);
    const words = ['arcado', name, today(), files.length > 1 && `part-${index + 1}`];
    const download = `${words.filter(Boolean).join('-')}.json`;
    Object.assign(document.createElement('a'), { href, download }).click();
    // Safari reads the address only after the click has returned.
    window.addEventListener('pagehide', () => URL.revokeObjectURL(href), { once: true });
  });
  player.choose('done', 'exported', Date.now());
  const parts = files.length > 1 ? `, in ${files.length} files. Import each of them` : '';
  const missing = isWhole
    ? ''
    : ' This browser’s database cannot be read, so older rounds and their moves are missing from it. Your count, records and streak are in it.';
  return `Exported ${pluralize(rounds, 'round')}${parts}.${missing}`;
}

export function YourData(): ReactNode {
  const player = usePlayer();
  const { players, names, playing } = usePlayers();
  const name = playing?.name;
  const { name: ownName, isChosen } = names.find(({ id }) => id === player.id) ?? {};
  const adoptName = (theirs: string): unknown =>
    names.length === 1 && !isChosen && players?.rename(player.id, theirs);
  const jobs = useJobs();

  return (
    <Card title={name ? `${name}’s data` : 'Your data'}>
      <p>
        It lives in this browser and nowhere else. Export it to keep a copy, or to carry it to
        another device. Import merges it with what is there.
      </p>
      <div className={styles.buttons}>
        <Button
          onClick={() =>
            jobs.run('Exporting…', () => download(player, name ?? (isChosen ? ownName : undefined)))
          }
        >
          Export
        </Button>
        <FileButton
          accept=".json,.txt,application/json"
          onFile={(file) => jobs.run('Reading the file…', importJob(file, player, name, adoptName))}
        >
          Import
        </FileButton>
        <Button onClick={() => jobs.ask(eraseQuestion(players!, name))}>Erase</Button>
      </div>
      {jobs.view}
    </Card>
  );
}
