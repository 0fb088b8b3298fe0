import { UNDO_INPUTS } from '@/components/table/UndoButtons';
import { MARATHON_INPUTS } from '@/components/tetro/tetromino/inputs';
import { commandFor } from '@/components/ui/keys';
import { lettersOf } from '@/lib/games/blanko/rules';

test.each([
  ['Russian', { key: 'ч', code: 'KeyX' }, 'turn'],
  ['Russian', { key: 'с', code: 'KeyC' }, 'hold'],
  ['Russian', { key: 'З', code: 'KeyP', shiftKey: true }, 'pause'],
  ['Russian', { key: 'я', code: 'KeyZ', ctrlKey: true }, 'undo'],
  ['Greek', { key: 'Ζ', code: 'KeyZ', metaKey: true, shiftKey: true }, 'redo'],
  ['Hindi', { key: 'ं', code: 'KeyX' }, 'turn'],
  ['Korean', { key: 'Process', code: 'KeyC' }, 'hold'],
  ['AZERTY', { key: 'z', code: 'KeyW', ctrlKey: true }, 'undo'],
  ['AZERTY', { key: 'w', code: 'KeyZ', ctrlKey: true }, undefined],
  ['Dvorak', { key: ';', code: 'KeyZ' }, undefined],
  ['Turkish F', { key: 'ö', code: 'KeyX' }, undefined],
  ['Russian', { key: 'з', code: 'KeyP', ctrlKey: true }, undefined],
])('on a %s keyboard, %j means %s', (_, press, command) => {
  expect(commandFor([...MARATHON_INPUTS, ...UNDO_INPUTS], press)).toBe(command);
});

test.each(['İ', 'I\u0307', 'ı', 'Ｉ'])('%s in a blank is the one letter i', (typed) => {
  expect(lettersOf(typed)).toEqual(['i']);
});
