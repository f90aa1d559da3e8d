export { charactersPage, rosterOrder } from './roster.ts';
export { figuresOf, figuresText, sheetLines, sheetOf } from './sheet.ts';
export { charactersAtOnce, outlookOf, seatsToRoll, waitingOnPlayer } from './waiting.ts';
