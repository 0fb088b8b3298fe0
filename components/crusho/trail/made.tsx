import { MadeTitle } from '@/components/made/MadeTitle';
import { crushoMade } from '@/lib/games/crusho/made';
import { trail } from './view';

export const made: typeof trail = {
  ...trail,
  rules: crushoMade,
  instruction: <MadeTitle />,
  loadHelp: async () => (await import('./help')).madeHelp,
  Lobby: undefined,
};
