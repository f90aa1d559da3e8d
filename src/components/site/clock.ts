/** A table's players are in many time zones, and a page that they share should read the same to all. */
export const UTC = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short', timeZone: 'UTC' });
