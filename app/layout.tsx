import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { PlayerProvider } from '@/components/player/PlayerProvider';
import './tokens.css';
import './globals.css';
import { Accents } from '@/components/frame/Accents';
import { BeforePaint } from '@/components/frame/BeforePaint';
import { Footer } from '@/components/frame/Footer';
import { DoubledSlashes } from '@/components/address/DoubledSlashes';
import { HashEntries } from '@/components/address/HashEntries';
import { Header } from '@/components/frame/Header';
import { describePage } from '@/components/frame/describePage';
import { ScriptErrors } from '@/components/frame/ScriptErrors';
import { SecondTaps } from '@/components/frame/SecondTaps';
import { OldBrowser } from '@/components/frame/OldBrowser';
import { Policy } from '@/components/frame/Policy';
import { Offline } from '@/components/frame/Offline';
import { Theme } from '@/components/frame/Theme';
import { assetUrl, manifestUrl } from '@/lib/site';

export const metadata: Metadata = {
  ...describePage('Arcado', 'Small games for a spare five minutes. No account, no tracking.'),
  title: { default: 'Arcado', template: '%s · Arcado' },
  icons: { icon: assetUrl('icons/192.png'), apple: assetUrl('icons/maskable.png') },
  manifest: manifestUrl(),
};

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    // The theme's script marks this element before React sees it.
    <html lang="en" suppressHydrationWarning>
      <body>
        <Policy />
        {/* Holds the first paint until the frame has been parsed: half of it would be laid out elsewhere. */}
        <link rel="expect" href="#footer" blocking="render" />
        <OldBrowser />
        <DoubledSlashes />
        <Accents />
        <BeforePaint />
        <PlayerProvider>
          <Theme />
          <Header />
          <main id="main" tabIndex={-1}>
            {children}
          </main>
          <Footer />
        </PlayerProvider>
        <HashEntries />
        <ScriptErrors />
        <SecondTaps />
        <Offline />
      </body>
    </html>
  );
}
