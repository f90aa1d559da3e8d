export { asMessage, type Chat, inline } from './chat.ts';
export { boardChat, entryChat, testChat } from './messages.ts';
