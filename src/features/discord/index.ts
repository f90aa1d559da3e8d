export { asMessage, type Chat, inline } from './chat.ts';
export { boardChat, entryChat, fightChat, testChat } from './messages.ts';
