import type { LucideIcon } from 'lucide-react';

/** One row of a level's table of inputs, which drives its keys, its gamepad buttons, its touch pads and its help. */
export interface Input<Command extends string = string> {
  command: Command;
  label: string;
  /** As `keyName` gives them, or `ANY_LETTER`. */
  keys: readonly string[];
  /** A gamepad's, as `gamepad/buttons.ts` names them. */
  buttons?: readonly string[];
  /** An input that has one also has a touch pad. It is text where no icon would be understood. */
  icon?: LucideIcon | string;
}

export const ANY_LETTER = 'A to Z';

/** A gamepad's buttons reach the page as keys, whose names are this and the button's. */
export const GAMEPAD = 'Gamepad ';

/** The two ways in which a gamepad gives a direction, which is an arrow such as `←`. */
export const dPadAndStick = (arrow: string): string[] => [`D-pad ${arrow}`, `Stick ${arrow}`];

/** The gamepad button that a key event stands for, if any. */
export function buttonOf({ key = '' }: { key?: string }): string | undefined {
  return key.startsWith(GAMEPAD) ? key.slice(GAMEPAD.length) : undefined;
}

type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

const NAMES: Readonly<Record<string, string>> = {
  ' ': 'Space',
  Escape: 'Esc',
  Control: 'Ctrl',
  ArrowLeft: '←',
  ArrowUp: '↑',
  ArrowRight: '→',
  ArrowDown: '↓',
};

/** What a layout such as Russian, or an input method that is switched on, calls a letter key. */
const NOT_LATIN = /^Process$|[^\p{Script=Latin}\p{ASCII}]/u;

/** On a Latin layout a key is named by its letter. On any other it is named by its place on a US keyboard. */
function latinKey({ key = '', code }: KeyPress): string {
  return (NOT_LATIN.test(key) && /^Key([A-Z])$/.exec(code)?.[1]) || key;
}

/** A key as the help shows it: `←`, `Space`, `X` or `Ctrl+Shift+Z`. Shift alone changes nothing. */
export function keyName(press: KeyPress): string {
  const { ctrlKey, metaKey, altKey, shiftKey } = press;
  const key = latinKey(press);
  const name = NAMES[key] ?? (key.length === 1 ? key.toUpperCase() : key);
  if ((!ctrlKey && !metaKey && !altKey) || name === 'Ctrl') return name;
  return [ctrlKey && 'Ctrl', metaKey && '⌘', altKey && 'Alt', shiftKey && 'Shift', name]
    .filter(Boolean)
    .join('+');
}

export function commandFor<Command extends string>(
  inputs: readonly Input<Command>[],
  press: KeyPress,
): Command | undefined {
  const button = buttonOf(press);
  if (button) return inputs.find(({ buttons }) => buttons?.includes(button))?.command;

  // Where Ctrl is a key of the game, it does not turn the other keys into shortcuts.
  const { key, code, ctrlKey, metaKey, altKey, shiftKey } = press;
  const isShortcut = ctrlKey && !inputs.some(({ keys }) => keys.includes('Ctrl'));
  const name = keyName({ key, code, metaKey, altKey, shiftKey, ctrlKey: isShortcut });
  const isLetter = /^[A-Z]$/.test(name);
  return inputs.find(({ keys }) => keys.includes(name) || (isLetter && keys.includes(ANY_LETTER)))
    ?.command;
}
