import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { SiteLink } from '@/components/frame/SiteLink';
import { useFacts } from '@/components/player/context';
import { usePlayers } from '@/components/player/usePlayers';
import { roundAddress } from '@/lib/engine/address';
import { resultLink } from '@/lib/links/writing';
import { notify } from '@/lib/page/notices';
import { factIn } from '@/lib/player/facts';
import type { Member } from '@/lib/player/friends';
import { identityOf } from '@/lib/player/identity';
import { packRounds } from '@/lib/session/linking';
import { pageHref, PORTABLE } from '@/lib/site';
import type { Entry } from '@/lib/stats/entry';

interface Props {
  entry: Entry;
  member: Member;
  className?: string;
  children: ReactNode;
}

/** The round of another player of this browser has no link until it is pressed. */
function LocalPlayersRound({ entry, member, ...rest }: Props): ReactNode {
  const { players } = usePlayers();
  const router = useRouter();

  async function open(): Promise<void> {
    const player = players!.open(entry.from);
    const [packed] = await packRounds(player, [entry]);
    if (!packed) return;
    const hash = resultLink(
      { id: identityOf(player), name: member.name, edits: 0 },
      packed.deal,
      packed.moves,
    );
    if (PORTABLE) window.open(`${pageHref(entry.game)}#${hash}`, '_self');
    else router.push(`/${entry.game}/#${hash}`);
  }
  return <button type="button" onClick={() => open().catch(() => notify('unloaded'))} {...rest} />;
}

/** Opens a round: the player's own on its card, and anyone else's on `Race` or `Watch`. */
export function EntryLink(props: Props): ReactNode {
  const { entry, member, ...rest } = props;
  const { id, game, level, link, from } = entry;
  const sender = useFacts((facts) => factIn(facts, 'friend', from));
  if (link)
    return <SiteLink to={game} hash={resultLink(sender, link.deal, link.moves)} {...rest} />;
  if (member.role === 'you')
    return <SiteLink to={game} query={roundAddress(level, id)} {...rest} />;
  return <LocalPlayersRound {...props} />;
}
