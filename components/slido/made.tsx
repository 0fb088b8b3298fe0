import { MadeTitle } from '@/components/made/MadeTitle';
import { slidoMade } from '@/lib/games/slido/made';
import { classic } from './classic';

export const made: typeof classic = {
  ...classic,
  rules: slidoMade,
  instruction: <MadeTitle />,
  loadHelp: async () => (await import('./help')).madeHelp,
  respell: undefined,
};
