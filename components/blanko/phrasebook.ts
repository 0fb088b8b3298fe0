import { blankoPhrasebook } from '@/lib/games/blanko/phrasebook';
import { presentBlanko } from './level';

export const phrasebook = presentBlanko(blankoPhrasebook);
