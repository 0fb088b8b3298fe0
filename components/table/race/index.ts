export { Invitation } from './Invitation';
export { RivalBar } from './RivalBar';
