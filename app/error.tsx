'use client';

import type { ReactNode } from 'react';
import { Message } from '@/components/ui/Message';
import { searchOf } from '@/lib/site';

export default function ErrorScreen(): ReactNode {
  return (
    <Message
      title="Something went wrong"
      text="Your wins are safe, and a round in progress can be resumed."
    >
      {/* A full load of the bare address also leaves behind a bad link, or the scripts of an old build. */}
      <button type="button" onClick={() => location.replace(location.pathname + searchOf(''))}>
        Try again
      </button>
    </Message>
  );
}
