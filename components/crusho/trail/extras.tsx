import type { ReactNode } from 'react';
import type { Extras } from '@/components/table/level';
import { ByDevice } from '@/components/ui/ByDevice';
import { stateOf } from '@/lib/engine/round';
import type { CrushoAction } from '@/lib/games/crusho/rules';
import { isDone, movesLeft, progressOf, type TrailState } from '@/lib/games/crusho/trail/rules';
import { STAGES } from '@/lib/games/crusho/trail/stages';
import { counted } from '@/lib/games/words';
import { Picture } from '../CandyCell';
import { describeGoals } from './describe';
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

export const extras: Extras<TrailState, CrushoAction> = {
  help: [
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
      'Frost loses a layer whenever the candy on it is crushed. Blue frost has one, and white frost two.',
    ),
    withPicture(
      pictureOfGoal('crates'),
      'A crate breaks when a candy beside it is crushed, or a blast passes over it. Candies fall behind crates.',
    ),
    'A win earns a star, two with an eighth of the moves to spare, and three with a quarter. It opens the next stage.',
    'A stage is the same at every try, and can be won with three stars. A win after Show Move or an undo counts, but sets no record.',
  ],
  summary(round) {
    const state = stateOf(round);
    const cleared =
      round.deal.stage === STAGES.length ? 'The end of the trail! Cleared' : 'Cleared';
    return isDone(state)
      ? `${cleared} in ${counted(state.moves, 'move')}, with ${movesLeft(state)} to spare`
      : `Out of moves, with ${describeGoals(state)} to go`;
  },
  course: { progress: progressOf, moves: ({ moves }) => moves },
};
