import { type ComponentProps, type ReactNode, useState } from 'react';
import { ShareButton, type Shared } from '@/components/ui/ShareButton';
import { TextField } from '@/components/ui/TextField';
import { LONGEST_NAME, tidyName } from '@/lib/engine/names';
import type { Sender } from '@/lib/engine/round';
import { factIn } from '@/lib/player/facts';
import { identitiesIn } from '@/lib/player/identity';
import { randomId } from '@/lib/player/randomId';
import { NAME } from '@/lib/player/settings';
import { useFacts, usePlayer, useSetting } from './context';
import { usePlayers } from './usePlayers';

interface Props extends Pick<
  ComponentProps<typeof ShareButton>,
  'name' | 'look' | 'tone' | 'note'
> {
  /** Undefined until the link is ready. */
  sharedAs?(sender: Sender): Shared;
}

/** Shares a link that carries the player's name and id. The first share asks for the name. */
export function ShareAsPlayer({ sharedAs, ...button }: Props): ReactNode {
  const player = usePlayer();
  const { playing } = usePlayers();
  const [newId] = useState(randomId);
  const id = useFacts((facts) => identitiesIn(facts)[0]) ?? newId;
  const edits = useFacts((facts) => factIn(facts, 'setting', NAME.id)?.edits) ?? 0;
  const name = useSetting(NAME);
  const [draft, setDraft] = useState({ text: '', isFirst: false });

  function open(): void {
    const text = edits === 0 && playing?.isChosen ? playing.name : name;
    setDraft({ text, isFirst: edits === 0 });
    player.put({ kind: 'identity', id });
    if (edits === 0) player.choose('setting', NAME.id, text);
  }

  function type(text: string): void {
    setDraft({ ...draft, text });
    player.choose('setting', NAME.id, tidyName(text));
  }

  return (
    <ShareButton
      {...button}
      shared={sharedAs?.({ id, name, edits })}
      asksFirst={edits === 0}
      onOpen={open}
    >
      <TextField
        label="Name"
        value={draft.text}
        longest={LONGEST_NAME}
        placeholder="What your friends call you (optional)"
        autoCapitalize="words"
        enterKeyHint="send"
        data-autofocus={draft.isFirst || undefined}
        onChange={type}
      />
    </ShareButton>
  );
}
