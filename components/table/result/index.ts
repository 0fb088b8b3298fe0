export { ResultCard } from './ResultCard';
export { ResultLine } from './ResultLine';
