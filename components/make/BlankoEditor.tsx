import { type ReactNode, useState } from 'react';
import { directionOf, Words } from '@/components/blanko/gauntlet/Words';
import { spelledOut } from '@/components/blanko/spelling';
import tileStyles from '@/components/blanko/tiles.module.css';
import { Card } from '@/components/ui/CardPage';
import { Choice } from '@/components/ui/Choice';
import fields from '@/components/ui/Field.module.css';
import { FileButton } from '@/components/ui/FileButton';
import { Select } from '@/components/ui/Select';
import { inSentence } from '@/lib/engine/direction';
import { pluralize } from '@/lib/engine/format';
import { cutText } from '@/lib/engine/names';
import { withHidden } from '@/lib/games/blanko/made/hiding';
import { LIST_TOO_LONG, LONGEST_LIST, readList } from '@/lib/games/blanko/made/list';
import { LONGEST_PHRASE, MADE_PHRASES, type MadePhrase } from '@/lib/games/blanko/made/rules';
import { textOf } from '@/lib/page/textOf';
import styles from './Make.module.css';
import { Send, TitleField, type Verdict } from './Send';
import { useDraft } from './useDraft';

const HIDING = [...'12345678', 'All'].map((name) => ({ value: name.toLowerCase(), name }));
const ENDINGS = [
  { value: 'clue', name: 'A clue' },
  { value: 'phrase', name: 'Same phrase' },
  { value: 'list', name: 'More phrases' },
] as const;
/** A character takes at most this many bytes of a file. */
const MOST_BYTES = 4;

function Preview({ phrases }: { phrases: readonly MadePhrase[] }): ReactNode {
  return (
    <ol className={styles.preview} aria-label="Preview" translate="no">
      {phrases.map(([[...tiles], clue, blanks], place) => (
        <li key={place}>
          <p dir="auto">{clue}</p>
          <div role="img" aria-label={spelledOut(tiles, blanks)} dir={directionOf(tiles.join(''))}>
            <Words
              tiles={tiles}
              className={styles.word}
              draw={(at) => (
                <span
                  key={at}
                  className={tileStyles.tile}
                  data-open={blanks.includes(at) || undefined}
                >
                  {!blanks.includes(at) && tiles[at]}
                </span>
              )}
            />
          </div>
        </li>
      ))}
    </ol>
  );
}

function verdictOn(phrases: MadePhrase[], problem?: string): Verdict {
  if (problem) return { kind: 'wrong', words: problem };
  if (phrases.length === 0) return { kind: 'unproven', words: 'Type or paste some phrases.' };
  const clues = phrases.filter(([, clue]) => clue).length;
  return 'problem' in MADE_PHRASES.start(phrases)
    ? { kind: 'wrong', words: 'A phrase has a character that cannot be played.' }
    : {
        kind: 'proven',
        words: `Ready: ${pluralize(phrases.length, 'phrase')} and ${pluralize(clues, 'clue')}.`,
        puzzle: phrases,
      };
}

export function BlankoEditor(): ReactNode {
  const drafting = useDraft('blanko');
  const { draft, change } = drafting;
  const { list = '', hide = '3', endings } = draft;
  /** Why the last text or file was not taken. */
  const [refusal, setRefusal] = useState<string>();
  const read = readList(list, ENDINGS.find(({ value }) => value === endings)?.value);
  const phrases =
    'value' in read ? read.value.map((one) => withHidden(one, Number(hide) || 'all')) : [];
  const problem = 'problem' in read ? read.problem : undefined;

  function take(text: string | null): void {
    if (text === null) return setRefusal('That file could not be opened.');
    if (text.includes('\0'))
      return setRefusal('That is not a text file. Save it as CSV, or copy its cells here.');
    if (text.length > LONGEST_LIST) return setRefusal(LIST_TOO_LONG);
    setRefusal(undefined);
    // An answer about one list's endings says nothing of the next list.
    change({ list: text, ...(!readList(text).doubt && { endings: '' }) }, true);
  }

  function open(file: File): void {
    if (file.size > MOST_BYTES * LONGEST_LIST) return setRefusal(LIST_TOO_LONG);
    void textOf(file).then(take);
  }

  return (
    <>
      <div className={styles.cards}>
        <Card title="Your words, with letters to find">
          <label className={fields.field}>
            <span>Phrases</span>
            <textarea
              rows={5}
              dir="auto"
              placeholder={'necessary; You cannot do without it\nrhythm; The beat of a song'}
              aria-invalid={problem !== undefined}
              autoCapitalize="none"
              value={list}
              onChange={({ target }) => take(target.value)}
            />
          </label>
          <div className={styles.beside}>
            <small>
              One to a line, in any alphabet, with any clue after a semicolon. Or paste from a
              spreadsheet.
            </small>
            <FileButton accept=".csv,.tsv,.txt" onFile={open}>
              Open a file
            </FileButton>
          </div>
          <div className={styles.assumed} role="status">
            {refusal && <p className={fields.problem}>{refusal}</p>}
            {read.heading && (
              <p>{`Line ${read.heading} is taken for a heading, and is left out.`}</p>
            )}
            {read.doubt && (
              <>
                <p>{`Line ${read.doubt.line}: what is “${inSentence(cutText(read.doubt.ending, LONGEST_PHRASE))}”?`}</p>
                <Choice
                  label="Such endings are"
                  options={ENDINGS}
                  value={read.doubt.readAs}
                  onChange={(answer) => change({ endings: answer })}
                />
              </>
            )}
          </div>
          <TitleField {...drafting} />
          <div className={fields.buttons}>
            <b>Letters to hide</b>
            <Select
              label="Letters to hide"
              options={HIDING}
              value={hide}
              onChange={(count) => change({ hide: count })}
            />
          </div>
        </Card>
        <Card title="As it will be played">
          {phrases.length > 0 ? (
            <Preview phrases={phrases} />
          ) : (
            <p>Each phrase shows here, with its blanks.</p>
          )}
        </Card>
      </div>
      <Send game="blanko" title={draft.title} verdict={verdictOn(phrases, problem)} />
    </>
  );
}
