/** The server cannot know a reader's time zone. A script puts each time into the reader's own. */
export const UTC = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short', timeZone: 'UTC' });
