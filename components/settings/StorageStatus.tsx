import { type ReactNode, useEffect, useState } from 'react';
import { useFacts } from '@/components/player/context';
import { momentText } from '@/components/ui/dates';
import { factIn, tallyIn } from '@/lib/player/facts';
import { winsEver } from '@/lib/player/tally';

/** How safe the player's data is in this browser. */
export function StorageStatus(): ReactNode {
  const asked = useFacts((facts) => factIn(facts, 'done', 'asked'));
  const exported = useFacts((facts) => factIn(facts, 'done', 'exported')?.value);
  const hasWon = useFacts((facts) => winsEver(tallyIn(facts)) > 0);
  const [isKept, setIsKept] = useState(false);
  useEffect(() => void navigator.storage?.persisted().then(setIsKept, () => {}), []);
  const notKept = asked
    ? 'This browser has not agreed to keep your data, so it may clear it when the device is short of space.'
    : `After your ${hasWon ? 'next' : 'first'} win, Arcado asks this browser to keep your data even when the device is short of space.`;

  return (
    <>
      <p>
        {isKept
          ? 'This browser has agreed to keep your data until you clear it yourself.'
          : notKept}
      </p>
      <p>
        {exported
          ? `Last export: ${momentText(exported)}.`
          : 'You have not exported from this browser yet.'}
      </p>
      {/* Every browser on an iPhone is Safari underneath, and says so here. */}
      {navigator.vendor.startsWith('Apple') && (
        <p>
          Safari wipes a site that you have not used for seven days. To avoid that, install Arcado
          on your Home Screen or in the Dock, and export now and then. The installed app starts
          empty: export here, and import there.
        </p>
      )}
    </>
  );
}
