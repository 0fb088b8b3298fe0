import { Camera, Grid3x3, Image } from 'lucide';
import type { ReactNode } from 'react';
import { useTable } from '@/components/table/context';
import type { Extras } from '@/components/table/level';
import { MenuPage } from '@/components/table/menu/MenuPage';
import { ByDevice } from '@/components/ui/ByDevice';
import { FileButton } from '@/components/ui/FileButton';
import { Icon } from '@/components/ui/Icon';
import { stateOf } from '@/lib/engine/round';
import { NUMBERS, PICTURE } from '@/lib/games/slido/manifest';
import { GRADES, type SlidoAction, type SlidoState } from '@/lib/games/slido/classic';
import { progressFrom } from '@/lib/games/slido/progress';
import { towardLast } from '@/lib/games/slido/tiles';
import { counted } from '@/lib/games/words';
import { answerFor, useSolutions } from '@/lib/solver/cache';
import { setPhoto } from '@/lib/stores/photo';
import { setSetting } from '@/lib/stores/settings';
import { EnterPosition } from './EnterPosition';
import { PictureOptions } from './PictureOptions';
import { readPhoto } from './readPhoto';

/** Says how it went. */
async function takePhoto(file: File): Promise<string> {
  const photo = await readPhoto(file);
  if ('problem' in photo) return photo.problem;
  const saving = setPhoto(photo.value);
  setSetting(PICTURE, 'photo');
  // Parts of a photo can look exactly alike.
  setSetting(NUMBERS, true);
  return (await saving)
    ? 'Your photo stays on this device.'
    : 'This browser would not keep your photo for next time.';
}

function MenuItems({ close }: { close(): void }): ReactNode {
  const { tell } = useTable().session;
  return (
    <>
      <MenuPage name="Options" icon={Image}>
        <PictureOptions />
      </MenuPage>
      <FileButton
        accept="image/*"
        onFile={(file) => {
          close();
          void takePhoto(file).then(tell);
        }}
      >
        <Icon icon={Camera} size={20} />
        Use my photo
      </FileButton>
      <MenuPage name="Enter a position" icon={Grid3x3}>
        <EnterPosition onOpen={close} />
      </MenuPage>
    </>
  );
}

const grades = Object.entries(GRADES).map(
  ([size, [two, three]]) => `${two} and ${three} at ${size}×${size}`,
);

export const extras: Extras<SlidoState, SlidoAction> = {
  help: [
    <ByDevice
      key="how"
      touch="Tap a tile next to the gap to slide it in, or swipe anywhere on the board."
      keys="Click a tile next to the gap to slide it in. Once you have clicked the board, the arrow keys slide too."
    />,
    'Put the tiles in order, with the gap last, to win. Every deal can be solved: try the top row first, then the left column.',
    'Restart returns to the first position, for a second try that sets no record. Reset and Scramble deal a new one.',
    'Shortest is the fewest moves that solve the deal. Found is the best solution so far, with no proof that it is the shortest.',
    'Hint marks the next tile of the best known solution. A win after a hint or an undo counts, but sets no record. Solve plays all of it, and counts no win.',
    `A win earns a star. The most moves for two and for three are ${grades.join(', ')}.`,
  ],
  summary(round) {
    const { moves, givenUpAt, first, goal } = stateOf(round);
    if (givenUpAt) return 'Solved for you, so no win';
    const best = answerFor(useSolutions.getState().paths, towardLast(first, goal));
    return `Solved in ${counted(moves, 'move')}${best?.proven ? `, shortest ${best.moves.length}` : ''}`;
  },
  course: {
    progress: ({ first, tiles, givenUpAt, goal }) =>
      progressFrom(towardLast(first, goal), towardLast(givenUpAt ?? tiles, goal)),
    moves: ({ moves }) => moves,
  },
  MenuItems,
};
