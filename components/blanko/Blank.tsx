import {
  type InputEvent,
  type KeyboardEvent,
  type ReactNode,
  useLayoutEffect,
  useRef,
} from 'react';
import { handOverFocus } from '@/components/ui/focus';
import { commandFor } from '@/components/ui/keys';
import { lettersOf } from '@/lib/games/blanko/rules';
import { INPUTS } from './inputs';

interface Props {
  name: string;
  letter: string;
  wrong: boolean;
  readOnly: boolean;
  /** Changes this blank and stays in it. */
  onSet(letter: string): void;
  /** Fills this blank, and the next ones if there are more letters, and moves on. */
  onEnter(letters: string[]): void;
  onLeave(way: 'back' | 'on'): void;
}

/**
 * One missing letter. It listens to the text, since phone keyboards do not name their keys, and is
 * uncontrolled, since setting a field's value breaks a composition.
 */
export function Blank({
  name,
  letter,
  wrong,
  readOnly,
  onSet,
  onEnter,
  onLeave,
}: Props): ReactNode {
  const ref = useRef<HTMLInputElement>(null);
  const composing = useRef(false);

  useLayoutEffect(() => {
    if (ref.current && !composing.current) ref.current.value = letter;
  }, [letter]);
  useLayoutEffect(() => {
    const input = ref.current;
    return () => handOverFocus(input);
  }, []);

  function enter(input: HTMLInputElement, text: string): void {
    const letters = lettersOf(text);
    // The render that follows corrects this if the letter changes.
    input.value = letter;
    if (!readOnly) onEnter(letters);
  }

  function onInput({ currentTarget: input, nativeEvent }: InputEvent<HTMLInputElement>): void {
    if (composing.current) {
      // Android composes whole words and may never end by itself, so a draft counts as it grows.
      const draft = lettersOf(nativeEvent.data ?? '');
      if (draft.length > 1) onEnter(draft);
      else onSet(draft[0] ?? '');
    } else if (input.value === '') {
      if (letter) onSet('');
      else onLeave('back');
    } else {
      enter(input, nativeEvent.data ?? (input.value.replace(letter, '') || letter));
    }
  }

  function onKeyDown(event: KeyboardEvent): void {
    const command = !composing.current && commandFor(INPUTS, event);
    if (!command || command === 'type') return;
    if (command === 'erase' && letter && !readOnly) onSet('');
    else onLeave(command === 'on' ? 'on' : 'back');
    event.preventDefault();
  }

  return (
    <input
      ref={ref}
      type="text"
      aria-label={name}
      aria-invalid={wrong}
      readOnly={readOnly}
      maxLength={1}
      autoCapitalize="none"
      autoComplete="off"
      autoCorrect="off"
      spellCheck={false}
      onFocus={({ currentTarget }) => currentTarget.select()}
      onKeyDown={onKeyDown}
      onInput={onInput}
      // Text is taken before the browser would refuse it for the field being full.
      onBeforeInput={(event) => {
        if (composing.current) return;
        event.preventDefault();
        enter(event.currentTarget, event.data);
      }}
      onPaste={(event) => {
        event.preventDefault();
        enter(event.currentTarget, event.clipboardData.getData('text'));
      }}
      onCompositionStart={() => (composing.current = true)}
      onCompositionEnd={({ currentTarget, data }) => {
        composing.current = false;
        enter(currentTarget, data);
      }}
    />
  );
}
