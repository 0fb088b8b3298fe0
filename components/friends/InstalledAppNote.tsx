import type { ReactNode } from 'react';

/** An iPhone opens every link in Safari, whose storage is not the installed app's. */
export function InstalledAppNote(): ReactNode {
  if (
    !/iPhone|iPad/.test(navigator.userAgent) &&
    !('standalone' in navigator && navigator.maxTouchPoints > 0)
  )
    return null;
  return (
    <p>
      On an iPhone or iPad, links open in Safari, and not in the installed app. To get them into the
      app, copy them from the chat, and paste them on its Friends page.
    </p>
  );
}
