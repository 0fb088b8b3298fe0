import type { ReactNode } from 'react';
import { isRightToLeft } from '@/lib/engine/direction';
import { wordsOf } from '@/lib/games/blanko/guessing';

/** Boxes do not turn round by themselves as text does. */
export const directionOf = (text: string): 'rtl' | 'ltr' => (isRightToLeft(text) ? 'rtl' : 'ltr');

interface Props {
  tiles: readonly string[];
  className: string;
  draw(place: number): ReactNode;
}

/** A word's places, with each number as one part. */
function partsOf(word: readonly number[], tiles: readonly string[]): number[][] {
  const shape = word.map((place) =>
    /\p{Nd}/u.test(tiles[place]) ? '0' : /[.,:]/.test(tiles[place]) ? '.' : 'a',
  );
  return [...shape.join('').matchAll(/0+(\.0+)*|./g)].map(({ 0: part, index }) =>
    word.slice(index, index + part.length),
  );
}

/** A phrase's words. In one that runs right to left, its numbers and Latin words still run left to right. */
export function Words({ tiles, className, draw }: Props): ReactNode {
  return wordsOf(tiles).map((word) => {
    const text = word.map((place) => tiles[place]).join('');
    const direction = directionOf(/\p{L}/u.test(text) ? text : tiles.join(''));
    return (
      <div key={word[0]} className={className} dir={direction}>
        {partsOf(word, tiles).map((part) =>
          part.length > 1 ? (
            <div key={part[0]} className={className} dir="ltr">
              {part.map(draw)}
            </div>
          ) : (
            draw(part[0])
          ),
        )}
      </div>
    );
  });
}
