export { fightPost } from './posts.ts';
