import { drawPieces } from '@/components/crusho/trail/sprite';
import { painted } from '../painting';

export const dynamic = 'force-static';

export const GET = (): Response => painted(drawPieces);
