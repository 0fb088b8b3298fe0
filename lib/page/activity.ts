import { create } from 'zustand';

interface Page {
  /** A link has been followed, and its page has not arrived yet. */
  leaving: boolean;
  /** A game is on the page, and has not been dealt yet. */
  dealing: boolean;
}

export const usePageActivity = create<Page>()(() => ({ leaving: false, dealing: false }));
