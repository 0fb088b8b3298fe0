import { blankoPhrasebook } from '@/lib/games/blanko/phrasebook';
import { blankoView } from './view';

export const phrasebook = blankoView(blankoPhrasebook);
