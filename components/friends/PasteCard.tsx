import { type ReactNode, useEffect, useRef, useState } from 'react';
import { usePlayer } from '@/components/player/context';
import { Button } from '@/components/ui/Button';
import { Card } from '@/components/ui/CardPage';
import fields from '@/components/ui/Field.module.css';
import { FileButton } from '@/components/ui/FileButton';
import { today } from '@/lib/clock';
import { formatNumber } from '@/lib/engine/format';
import type { Parsed } from '@/lib/engine/parsed';
import { findLinks } from '@/lib/links/findLinks';
import { fileLinks, type Outcome } from '@/lib/session/linking';
import { NOT_LOADED, problemLines, summaryOf } from './filingWords';
import styles from './PasteCard.module.css';
import { InstalledAppNote } from './InstalledAppNote';
import { readChat } from './readChat';

interface Report {
  words: string;
  problems?: string[];
  /** While it is filing: how many links are done, of how many. */
  progress?: [done: number, all: number];
}

/** Files every link in a text or a file. The text itself is not kept. */
export function PasteCard(): ReactNode {
  const player = usePlayer();
  const [report, setReport] = useState<Report>();
  const filing = useRef<AbortController>(undefined);
  useEffect(() => () => filing.current?.abort(), [player]);

  async function file(text: Parsed<string>): Promise<void> {
    const found = 'value' in text ? findLinks(text.value) : text;
    if ('problem' in found) return setReport({ words: found.problem });
    const all = found.value.length;
    if (all === 0)
      return setReport({
        words: 'That has no link to a result. Share today and Share result make them.',
      });

    const outcomes: Outcome[] = [];
    function show(batch: Outcome[]): void {
      outcomes.push(...batch);
      const words = `Checked ${formatNumber(outcomes.length)} of ${formatNumber(all)}…`;
      setReport({ words, progress: [outcomes.length, all] });
    }
    show([]);
    filing.current = new AbortController();
    try {
      await fileLinks(player, found.value, show, filing.current.signal);
      const stopped = outcomes.length < all ? ' Stopped: paste it again to file the rest.' : '';
      setReport({
        words: summaryOf(outcomes, today()) + stopped,
        problems: problemLines(outcomes),
      });
    } catch {
      setReport({ words: NOT_LOADED });
    }
  }

  const { words, problems = [], progress } = report ?? {};
  return (
    <Card title="Add results" wide>
      <p>
        Play Today, and send <b>Share today</b> from the dashboard to your group chat. Paste the
        chat here, or open its exported file. Only its links are read, and nothing leaves this
        device.
      </p>
      <InstalledAppNote />
      <div className={styles.paste}>
        <label className={fields.field}>
          <span>Paste</span>
          <textarea
            rows={1}
            value=""
            readOnly={progress !== undefined}
            placeholder="A link, or a chat"
            onChange={({ target }) => void file({ value: target.value })}
            // A long text is never put in the box, where laying it out would hold up the page.
            onPaste={(event) => {
              event.preventDefault();
              if (!progress) void file({ value: event.clipboardData.getData('text') });
            }}
          />
        </label>
        {progress ? (
          <Button onClick={() => filing.current?.abort()}>Stop</Button>
        ) : (
          <FileButton
            accept=".txt,.zip,.json,.html,.csv"
            onFile={(chat) => void readChat(chat).then(file)}
          >
            Chat file
          </FileButton>
        )}
      </div>
      <div className={styles.report} role="status">
        <b>{words}</b>
        {progress && <progress aria-label="Links checked" value={progress[0]} max={progress[1]} />}
        {problems.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
    </Card>
  );
}
