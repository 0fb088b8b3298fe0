import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import styles from './Settings.module.css';

/** Work that reports how far it has got, and ends with what to say or what to ask. */
export type Job = (onProgress: (share: number) => void) => Promise<string | Question>;

/** Something that the player is asked before it is done. */
export interface Question {
  title: string;
  preface?: string;
  /** Each list, under the words that lead into it. */
  lists: Record<string, string[]>;
  afterword: string;
  yes: string;
  destroys?: true;
  doing: string;
  run: Job;
}

interface Jobs {
  /** These two do nothing while a job is running. */
  run(doing: string, job: Job): Promise<void>;
  ask(question: Question): void;
  clear(): void;
  /** The outcome of the last job, and any question. */
  view: ReactNode;
}

/** Runs one job on the player's data at a time, and says how it went. */
export function useJobs(): Jobs {
  const [outcome, setOutcome] = useState('');
  const [question, setQuestion] = useState<Question | null>(null);
  const [progress, setProgress] = useState<{ share?: number } | null>(null);

  async function run(doing: string, job: Job): Promise<void> {
    if (progress) return;
    setQuestion(null);
    setOutcome(doing);
    setProgress({});
    const answer = await job((share) => setProgress({ share }));
    setProgress(null);
    setOutcome(typeof answer === 'string' ? answer : '');
    if (typeof answer !== 'string') setQuestion(answer);
  }

  const view = (
    <>
      <div className={styles.outcome}>
        <p role="status">{outcome}</p>
        {progress && <progress aria-label={outcome} value={progress.share} />}
      </div>
      {question && (
        <Dialog title={question.title} onClose={() => setQuestion(null)}>
          {question.preface && <p>{question.preface}</p>}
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
    </>
  );
  return {
    run,
    view,
    ask: (next) => progress ?? setQuestion(next),
    clear: () => setOutcome(''),
  };
}
