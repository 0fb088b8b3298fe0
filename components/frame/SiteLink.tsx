import Link from 'next/link';
import type { ComponentProps, ReactNode } from 'react';

interface Props extends Omit<ComponentProps<'a'>, 'href'> {
  /** A route's name; empty for the dashboard. */
  to: string;
}

/** A link to one of our pages. Nothing is prefetched: a route loads only its own game. */
export function SiteLink({ to, ...rest }: Props): ReactNode {
  return <Link href={`/${to}`} prefetch={false} {...rest} />;
}
