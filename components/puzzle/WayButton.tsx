import type { ReactNode } from 'react';
import { SiteLink } from '@/components/frame/SiteLink';
import { useTable } from '@/components/table/context';
import { Button } from '@/components/ui/Button';
import buttons from '@/components/ui/Button.module.css';
import type { Way } from './coaching';

export function WayButton({
  way,
  tone = 'plain',
}: {
  way: Way;
  tone?: 'plain' | 'accent';
}): ReactNode {
  const { go } = useTable();
  if ('run' in way || way.route === undefined)
    return (
      <Button tone={tone} onClick={'run' in way ? way.run : () => go(way.query!)}>
        {way.name}
      </Button>
    );
  return (
    <SiteLink className={buttons.button} data-tone={tone} to={way.route} query={way.query}>
      {way.name}
    </SiteLink>
  );
}
