import { isUtf8 } from 'node:buffer';
import { figure } from '../../rules/index.ts';
import { MAX_FIELDS, MAX_MARKS } from '../limits.ts';
import { Problem, problem } from '../problem.ts';

const NOT_UTF8 = 'The text is not in UTF-8, so its accents would be lost. Send it as UTF-8. Nothing was changed.';
// Format characters are dropped from some text, which would join the runs on either side.
const MARK = String.raw`[\p{M}\p{Grapheme_Extend}\p{Cf}]`;
const LONG_RUN = new RegExp(`(?<!${MARK})${MARK}{${MAX_MARKS + 1}}`, 'u');

function checkMarks(text: string): void {
  if (LONG_RUN.test(text)) problem(400, `That text has more than ${MAX_MARKS} accents or invisible marks in a row.`);
}

export function jsonIn(bytes: Buffer): unknown {
  if (!isUtf8(bytes)) problem(400, NOT_UTF8);
  try {
    return JSON.parse(new TextDecoder().decode(bytes), (_, value: unknown) => {
      if (typeof value === 'string') checkMarks(value);
      return value;
    });
  } catch (error) {
    throw error instanceof Problem ? error : new Problem(400, 'The body is not valid JSON.');
  }
}

const unescaped = (bytes: Buffer): Buffer =>
  Buffer.from(
    bytes.toString('latin1').replace(/%([\da-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16))),
    'latin1',
  );

/** A file stays as it was sent, since its reader knows more encodings. */
export async function formIn(bytes: Buffer<ArrayBuffer>, type: string): Promise<FormData> {
  const isMultipart = /^multipart/i.test(type);
  if (!isMultipart && !isUtf8(unescaped(bytes))) problem(400, NOT_UTF8);
  const body = new Response(bytes, { headers: { 'Content-Type': type } });
  const form = await body.formData().catch(() => problem(400, 'The form could not be read.'));
  const values = [...form.values()];
  if (values.length > MAX_FIELDS) problem(400, `A form can have at most ${figure(MAX_FIELDS)} fields.`);
  for (const value of values) checkMarks(typeof value === 'string' ? value : await value.text());
  // The parser puts U+FFFD for what it cannot read. One that was really typed is among the bytes.
  const doubtful = values.filter((value) => typeof value === 'string' && value.includes('\ufffd')) as string[];
  if (isMultipart && !isUtf8(bytes) && doubtful.some((text) => !bytes.includes(text))) problem(400, NOT_UTF8);
  return form;
}
