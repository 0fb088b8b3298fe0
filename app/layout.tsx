import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import './tokens.css';
import './globals.css';
import { Accents } from '@/components/frame/Accents';
import { Footer } from '@/components/frame/Footer';
import { HashEntries } from '@/components/address/HashEntries';
import { Header } from '@/components/frame/Header';
import { Offline } from '@/components/frame/Offline';
import { Theme } from '@/components/frame/Theme';
import { assetUrl, manifestUrl } from '@/lib/site';

export const metadata: Metadata = {
  title: { default: 'Arcado', template: '%s · Arcado' },
  description: 'Small games for a spare five minutes. No account, no tracking.',
  icons: { icon: assetUrl('icons/192.png'), apple: assetUrl('icons/maskable.png') },
  manifest: manifestUrl(),
};

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    // The theme's script marks this element before React sees it.
    <html lang="en" suppressHydrationWarning>
      <body>
        {/* Holds the first paint until the frame has been parsed: half of it would be laid out elsewhere. */}
        <link rel="expect" href="#footer" blocking="render" />
        <Theme />
        <Accents />
        <Header />
        <main id="main" tabIndex={-1}>
          {children}
        </main>
        <Footer />
        <HashEntries />
        <Offline />
      </body>
    </html>
  );
}
