import { drawCandies } from '@/components/crusho/sprite';
import { painted } from '../painting';

export const dynamic = 'force-static';

export const GET = (): Response => painted(drawCandies);
