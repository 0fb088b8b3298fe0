import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { FileButton } from '@/components/ui/FileButton';
import { Card } from '@/components/ui/Sheet';
import { counted } from '@/lib/games/words';
import {
  type Additions,
  additionsFrom,
  eraseEverything,
  importBackup,
  makeBackup,
} from '@/lib/backup/merge';
import { readBackup } from '@/lib/backup/file';
import { today } from '@/lib/stats/days';
import styles from './Settings.module.css';

/** Something that the player is asked before it is done. */
interface Question {
  title: string;
  lead: string;
  items: string[];
  afterword?: string;
  yes: string;
  /** Does it, and says how it went. */
  run(): Promise<string>;
}

const ERASE: Question = {
  title: 'Erase everything?',
  lead: 'This cannot be undone. It removes from this browser:',
  items: ['your wins, stats and records', 'your unfinished rounds', 'your settings and your photo'],
  yes: 'Erase everything',
  run: () => eraseEverything().then(() => 'Your data has been erased.'),
};

function listAdditions({ results, bests, settings, periods }: Additions): string[] {
  const wins = Object.values(results).filter(
    ({ outcome, period }) => outcome === 'won' && period >= 0,
  );
  const counts: [number, string, string?][] = [
    [Object.keys(results).length, 'result'],
    [wins.length, 'win on the dashboard', 'wins on the dashboard'],
    [Object.keys(bests).length, 'best score'],
    [Object.keys(settings).length, 'setting'],
  ];
  return [
    ...counts.filter(([count]) => count > 0).map((words) => counted(...words)),
    ...Object.values(periods).map(({ start }) => `a starting score of ${start}`),
  ];
}

/** The question to ask about a file, or why there is none. */
async function questionFor(file: File): Promise<Question | string> {
  const read = await readBackup(file);
  if ('problem' in read) return `${read.problem} Nothing was changed.`;

  const { backup, damaged } = read.value;
  const items = listAdditions(additionsFrom(backup));
  const afterword =
    damaged > 0 ? `${counted(damaged, 'damaged record')} in it cannot be read.` : '';
  if (items.length === 0)
    return `That file holds nothing new, so nothing was changed. ${afterword}`;
  return {
    title: 'Import this file?',
    lead: 'Nothing here is removed. It will add:',
    items,
    afterword,
    yes: 'Add to my data',
    run: async () =>
      importBackup(backup)
        ? `Imported ${items.join(', ')}.`
        : 'This browser’s storage is blocked or has no room for that file. Nothing was changed.',
  };
}

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

export function YourData(): ReactNode {
  const [outcome, setOutcome] = useState('');
  const [question, setQuestion] = useState<Question | null>(null);

  function exportAll(): void {
    const backup = makeBackup();
    download(`arcado-${today()}.json`, `${JSON.stringify(backup, null, 1)}\n`);
    setOutcome(`Exported ${counted(backup.results.length, 'result')}.`);
  }

  async function consider(file: File): Promise<void> {
    const answer = await questionFor(file);
    if (typeof answer === 'string') setOutcome(answer);
    else setQuestion(answer);
  }

  async function agree({ run }: Question): Promise<void> {
    setQuestion(null);
    setOutcome(await run());
  }

  return (
    <Card title="Your data">
      <p>
        It lives in this browser and nowhere else. Export it to keep a copy, or to carry it to
        another device.
      </p>
      <div className={styles.buttons}>
        <Button onClick={exportAll}>Export</Button>
        <FileButton accept=".json,.txt,application/json" onFile={consider}>
          Import
        </FileButton>
        <Button onClick={() => setQuestion(ERASE)}>Erase</Button>
      </div>
      <div className={styles.outcome} role="status">
        {outcome}
      </div>
      <Dialog
        title={question?.title ?? ''}
        open={question !== null}
        onClose={() => setQuestion(null)}
      >
        <p>{question?.lead}</p>
        <ul className={styles.list}>
          {question?.items.map((item) => (
            <li key={item}>{item}</li>
          ))}
        </ul>
        {question?.afterword && <p>{question.afterword}</p>}
        <div className={styles.buttons}>
          <Button tone="accent" onClick={() => question && agree(question)}>
            {question?.yes}
          </Button>
          <Button onClick={() => setQuestion(null)}>Cancel</Button>
        </div>
      </Dialog>
    </Card>
  );
}
