import { corpusOf } from '../corpus.ts';

export { ORIGIN, SECRETS } from '../corpus.ts';
export const { load, loadJson, save, corpusLogs } = corpusOf('ac75f81');

/** The id of the entry for a case, which is not stored. */
export const idAt = (index) => String(index).padStart(21, '0');
