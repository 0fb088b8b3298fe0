import { create } from 'zustand';

interface Offline {
  state: 'preparing' | 'ready' | 'incomplete' | 'unavailable';
  /** Makes sure that every file is cached, and sets the state by what it finds. */
  check?(): void;
  /** Given while the browser offers to install the site. */
  install?(): void;
}

export const useOffline = create<Offline>()(() => ({ state: 'preparing' }));
