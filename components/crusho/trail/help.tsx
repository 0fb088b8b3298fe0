import type { ReactNode } from 'react';
import { MADE_RULES } from '@/components/made/help';
import type { LevelHelp } from '@/components/table/levelView';
import { ByDevice } from '@/components/ui/ByDevice';
import { Picture } from '../CandyCell';
import { pictureOf, pictureOfGoal, PIECES } from './pictures';
import styles from './Trail.module.css';

function withPicture(place: number | undefined, words: string): ReactNode {
  return (
    <>
      <span className={styles.sample}>
        <Picture sprite={PIECES} place={place!} />
      </span>
      {words}
    </>
  );
}

const CRUSHING = [
  'Meet every goal before the moves run out. Swap two neighbours to make a line of three or more of one colour.',
  <ByDevice
    key="how"
    touch="Drag a candy, or tap it and then its neighbour."
    keys="Drag a candy, or click it and then its neighbour."
  />,
  withPicture(
    pictureOf({ kind: 'rocket', colour: 'red' }),
    'Four in a line leave a rocket, which points along that line. Line it up with its colour, and it clears its row or column.',
  ),
  withPicture(
    pictureOf({ kind: 'bomb', colour: 'green' }),
    'An L or a T leaves a bomb. Line it up, and it clears the cells around it.',
  ),
  withPicture(
    pictureOf({ kind: 'rainbow' }),
    'Five in a line leave a rainbow. Swap it with any candy, and it clears that colour.',
  ),
  'A blast sets off the specials that it reaches. Swap two together for more: two rockets clear a cross, a rocket and a bomb a wide cross, and two bombs five cells by five. A rainbow turns a whole colour into rockets or bombs, and two rainbows clear the board.',
  withPicture(
    pictureOfGoal('frost'),
    'Frost loses a layer whenever the candy on it is crushed. Frost with a double edge has two.',
  ),
  withPicture(
    pictureOfGoal('crates'),
    'A crate breaks when a candy beside it is crushed, or a blast passes over it. Candies fall behind crates.',
  ),
];

export const help: LevelHelp = {
  basics: [
    'Swap two neighbours to line up three of a kind.',
    'Longer lines leave rockets, bombs and rainbows.',
    'Meet every goal before your moves run out.',
  ],
  rules: [
    ...CRUSHING,
    'A win earns a star, two with an eighth of the moves to spare, and three with a quarter. It opens the next stage.',
    'A stage is the same at every try, and can be won with three stars. A win after Show Move or an undo counts, but sets no record.',
  ],
};

export const madeHelp: LevelHelp = {
  ...help,
  rules: [
    ...CRUSHING,
    'A win earns a star, two with an eighth of the moves to spare, and three with a quarter. After Show Move or an undo it earns one.',
    ...MADE_RULES,
  ],
};
