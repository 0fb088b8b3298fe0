import { create } from 'zustand';

interface Offline {
  state: 'preparing' | 'ready' | 'unavailable';
  /** Given while the browser offers to install the site. */
  install?(): void;
}

export const useOffline = create<Offline>()(() => ({ state: 'preparing' }));
