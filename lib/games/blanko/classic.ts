import { blankoLevel, type Phrase } from './rules';

const PHRASES: readonly Phrase[] = [
  ['the fat cats', 'Well-fed felines, or rich bosses'],
  ['larger frogs', 'Bigger pond hoppers'],
  ['banana cakes', 'Bakes made from a curved yellow fruit'],
  ['unsw vs usyd', 'Two Sydney universities, head to head'],
  ['french toast', 'Eggy bread, fried for breakfast'],
  ['hawaii pizza', 'A slice with ham and pineapple, named for an island'],
  ['barack obama', 'The 44th president of the United States'],
];

export const blankoClassic = blankoLevel({
  level: 'classic',
  phrases: PHRASES,
  blankCount: 3,
  cycle: 1,
});
