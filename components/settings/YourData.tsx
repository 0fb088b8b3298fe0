import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { FileButton } from '@/components/ui/FileButton';
import { Card } from '@/components/ui/Sheet';
import { eraseEverything } from '@/lib/backup/erasing';
import { exportAll } from '@/lib/backup/exporting';
import { readBackup } from '@/lib/backup/file';
import { prepareImport } from '@/lib/backup/importing';
import { counted, grouped } from '@/lib/games/words';
import { today } from '@/lib/stats/days';
import { device } from '@/lib/stores/device';
import { whatIsAdded, whatIsLeft } from './importWords';
import styles from './Settings.module.css';

/** Work that reports how far it has got, and ends with what to say or what to ask. */
type Job = (onProgress: (share: number) => void) => Promise<string | Question>;

/** Something that the player is asked before it is done. */
interface Question {
  title: string;
  lists: Record<string, string[]>;
  afterword: string;
  yes: string;
  destroys?: true;
  doing: string;
  run: Job;
}

const ERASE: Question = {
  title: 'Erase everything?',
  lists: {
    'It removes from this browser:': [
      'your wins, records and history',
      'your unfinished rounds',
      'your settings and your photo',
    ],
  },
  afterword: 'This cannot be undone.',
  yes: 'Erase everything',
  destroys: true,
  doing: 'Erasing…',
  async run() {
    const refused = await eraseEverything();
    if (refused.length === 0) return 'Your data has been erased.';
    return `This browser refused to delete ${refused.join(' and ')}. Clear this site’s data in its settings.`;
  },
};

function considering(file: File): Job {
  return async (onProgress) => {
    const read = await readBackup(file, onProgress);
    if ('problem' in read) return `${read.problem} Nothing was changed.`;
    const plan = await prepareImport(read.value.backup);
    if (typeof plan === 'string') return `${plan} Nothing was changed.`;

    const [added, left] = [whatIsAdded(plan), whatIsLeft(plan, read.value.damaged)];
    if (added.length === 0)
      return `That file holds nothing new, so nothing was changed.${left.map((item) => ` Left out: ${item}.`).join('')}`;
    return {
      title: 'Import this file?',
      lists: { 'It will add:': added, 'It will leave out:': left },
      afterword: `The count of games won will be ${grouped(plan.count)}.`,
      yes: 'Add to my data',
      doing: 'Importing…',
      async run(onWritten) {
        const problem = await plan.run(onWritten);
        return problem ? `${problem} Nothing was changed.` : `Imported ${added.join(', ')}.`;
      },
    };
  };
}

async function download(): Promise<string> {
  const { files, results, whole } = await exportAll();
  files.forEach((file, index) => {
    const href = URL.createObjectURL(file);
    const name = `arcado-${today()}${files.length > 1 ? `-part-${index + 1}` : ''}.json`;
    Object.assign(document.createElement('a'), { href, download: name }).click();
    // Safari reads the address only after the click has returned.
    window.addEventListener('pagehide', () => URL.revokeObjectURL(href), { once: true });
  });
  device.put('exported', Date.now());
  const parts = files.length > 1 ? `, in ${files.length} files. Import each of them` : '';
  return `Exported ${counted(results, 'result')}${parts}.${whole ? '' : ' Older results are missing from it, as this browser’s database cannot be read.'}`;
}

export function YourData(): ReactNode {
  const [outcome, setOutcome] = useState('');
  const [question, setQuestion] = useState<Question | null>(null);
  const [progress, setProgress] = useState<{ share?: number } | null>(null);
  const isBusy = progress !== null;

  async function run(doing: string, job: Job): Promise<void> {
    setQuestion(null);
    setOutcome(doing);
    setProgress({});
    const answer = await job((share) => setProgress({ share }));
    setProgress(null);
    setOutcome(typeof answer === 'string' ? answer : '');
    if (typeof answer !== 'string') setQuestion(answer);
  }

  return (
    <Card title="Your data">
      <p>
        It lives in this browser and nowhere else. Export it to keep a copy, or to carry it to
        another device. Import merges it with what is there.
      </p>
      <div className={styles.buttons}>
        <Button onClick={() => isBusy || run('Exporting…', download)}>Export</Button>
        <FileButton
          accept=".json,.txt,application/json"
          onFile={(file) => isBusy || run('Reading the file…', considering(file))}
        >
          Import
        </FileButton>
        <Button onClick={() => isBusy || setQuestion(ERASE)}>Erase</Button>
      </div>
      <div className={styles.outcome}>
        <p role="status">{outcome}</p>
        {progress && <progress aria-label={outcome} value={progress.share} />}
      </div>
      {question && (
        <Dialog title={question.title} onClose={() => setQuestion(null)}>
          {Object.entries(question.lists).map(
            ([lead, items]) =>
              items.length > 0 && (
                <div key={lead}>
                  <p>{lead}</p>
                  <ul className={styles.list}>
                    {items.map((item) => (
                      <li key={item}>{item}</li>
                    ))}
                  </ul>
                </div>
              ),
          )}
          <b>{question.afterword}</b>
          <div className={styles.buttons} data-destroys={question.destroys}>
            <Button tone="accent" onClick={() => run(question.doing, question.run)}>
              {question.yes}
            </Button>
            <Button onClick={() => setQuestion(null)}>Cancel</Button>
          </div>
        </Dialog>
      )}
    </Card>
  );
}
