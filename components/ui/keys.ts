import type { IconNode } from 'lucide';

/** One row of a level's table of inputs, which drives its keys, its pads and its help. */
export interface Input<Command extends string = string> {
  command: Command;
  label: string;
  /** As `keyName` gives them, or `ANY_LETTER`. */
  keys: readonly string[];
  /** An input that has one also has a pad. */
  icon?: IconNode;
}

export const ANY_LETTER = 'A to Z';

type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

const NAMES: Readonly<Record<string, string>> = {
  ' ': 'Space',
  Escape: 'Esc',
  ArrowLeft: '←',
  ArrowUp: '↑',
  ArrowRight: '→',
  ArrowDown: '↓',
};

/** What a layout such as Russian, or an input method that is switched on, calls a letter key. */
const NOT_LATIN = /^Process$|[^\p{Script=Latin}\p{ASCII}]/u;

/** A Latin layout's letters are wherever it puts them. Any other's keys go by their place. */
function latinKey({ key = '', code }: KeyPress): string {
  return (NOT_LATIN.test(key) && /^Key([A-Z])$/.exec(code)?.[1]) || key;
}

/** A key as the help shows it: `←`, `Space`, `X` or `Ctrl+Shift+Z`. Shift alone changes nothing. */
export function keyName(press: KeyPress): string {
  const { ctrlKey, metaKey, altKey, shiftKey } = press;
  const key = latinKey(press);
  const name = NAMES[key] ?? (key.length === 1 ? key.toUpperCase() : key);
  if (!ctrlKey && !metaKey && !altKey) return name;
  return [ctrlKey && 'Ctrl', metaKey && '⌘', altKey && 'Alt', shiftKey && 'Shift', name]
    .filter(Boolean)
    .join('+');
}

export function commandFor<Command extends string>(
  inputs: readonly Input<Command>[],
  press: KeyPress,
): Command | undefined {
  const name = keyName(press);
  const isLetter = /^[A-Z]$/.test(name);
  return inputs.find(({ keys }) => keys.includes(name) || (isLetter && keys.includes(ANY_LETTER)))
    ?.command;
}
