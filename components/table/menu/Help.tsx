import { Fragment, type ReactNode } from 'react';
import { LessonLink } from '@/components/learn/LessonLink';
import { useFacts } from '@/components/player/context';
import buttons from '@/components/ui/Button.module.css';
import type { Input } from '@/components/ui/keys';
import { levelArtUrl } from '@/lib/site';
import { useTable } from '../context';
import type { LevelHelp } from '../levelView';
import { UNDO_INPUTS } from '../UndoButtons';
import styles from './Menu.module.css';

interface Props {
  title: string;
  inputs: readonly Input[];
  column: 'keys' | 'buttons';
  className: string;
}

function InputList({ title, inputs, column, className }: Props): ReactNode {
  const bound = inputs.filter((input) => input[column]?.length);
  if (bound.length === 0) return null;
  return (
    <>
      <h3 className={className}>{title}</h3>
      <dl className={`${styles.keys} ${className}`}>
        {bound.map((input) => (
          <Fragment key={input.command}>
            <dt translate="no">
              {input[column]!.map((name) => (
                <kbd key={name}>{name}</kbd>
              ))}
            </dt>
            <dd>{input.label}</dd>
          </Fragment>
        ))}
      </dl>
    </>
  );
}

export function Help({ help }: { help: LevelHelp }): ReactNode {
  const { view, rules, level } = useTable();
  const facts = useFacts((all) => all);
  const inputs = [...view.inputs(facts), ...(rules.undoable ? UNDO_INPUTS : [])];
  return (
    <>
      <img className={styles.picture} src={levelArtUrl('help', level)} alt="" />
      <div className={styles.basics}>
        {help.basics.map((sentence) => (
          <p key={sentence}>{sentence}</p>
        ))}
      </div>
      <LessonLink game={level.game.id} className={`${buttons.button} ${styles.lesson}`} />
      <details className={styles.rules}>
        <summary>All the rules</summary>
        {help.rules.map((rule, index) => (
          <p key={index}>{rule}</p>
        ))}
        <p>After a round, Review plays it back, and Share result lets a friend race you.</p>
      </details>
      <InputList title="Keys" inputs={inputs} column="keys" className="keys-only" />
      <InputList title="Gamepad" inputs={inputs} column="buttons" className="gamepad-only" />
    </>
  );
}
