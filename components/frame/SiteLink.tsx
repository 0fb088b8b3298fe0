'use client';

import { useRouter } from 'next/navigation';
import {
  type ComponentProps,
  type MouseEvent,
  type ReactNode,
  useLayoutEffect,
  useTransition,
} from 'react';
import { pageHref, PORTABLE } from '@/lib/site';
import { usePage } from '@/lib/stores/page';

interface Props extends Omit<ComponentProps<'a'>, 'href' | 'onClick'> {
  /** A route's name; empty for the dashboard. */
  to: string;
  query?: string;
}

/**
 * A link to one of our pages. Most of `next/link` is prefetching, which a route that loads only its
 * own game cannot use, so this asks the router directly and spares every page 3 KB.
 */
export function SiteLink({ to, query, ...rest }: Props): ReactNode {
  const router = useRouter();
  const [leaving, startLeaving] = useTransition();
  const search = query ? `?${query}` : '';

  useLayoutEffect(() => {
    if (!leaving) return;
    usePage.setState({ leaving: true });
    return () => usePage.setState({ leaving: false });
  }, [leaving]);

  function follow(event: MouseEvent): void {
    if (PORTABLE || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    startLeaving(() => router.push(`/${to && `${to}/`}${search}`));
  }

  return (
    <a
      href={pageHref(to) + search}
      onClick={follow}
      data-leaving={leaving || undefined}
      {...rest}
    />
  );
}
