import type { Answers } from '../reader/draft.ts';
import { answersIn } from '../reader/loading.ts';

/** What the loader's form says. A file's text takes the place of what was pasted, so that it can be mended there. */
export async function answersTo(form: FormData): Promise<Answers> {
  const file = form.get('file');
  if (!(file instanceof File && file.size > 0)) return answersIn(form);
  return answersIn([...form, ['text', await file.text()], ['filename', file.name.replace(/\.\w+$/, '')]]);
}
