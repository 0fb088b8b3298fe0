import type { ReactNode } from 'react';
import type { Member } from '@/lib/player/friends';

export function MemberName({ member: { name, role } }: { member: Member }): ReactNode {
  if (!name) return 'You';
  return (
    <>
      <bdi translate="no">{name}</bdi>
      {role === 'you' && <small> (you)</small>}
    </>
  );
}
