import { recall, remember } from '../frame/storage.ts';

const FORMAT = 'rollbook.format';

/** The format that this browser last copied in. */
export function lastFormat(): string | null {
  return recall(FORMAT);
}

/** False if the browser would not copy. Over plain HTTP there is no `navigator.clipboard`, but there is the older way. */
export async function copy(text: string, format: string | undefined): Promise<boolean> {
  if (format) remember(FORMAT, format);
  if (navigator.clipboard) {
    return navigator.clipboard.writeText(text).then(
      () => true,
      () => false,
    );
  }
  const focused = document.activeElement as HTMLElement | null;
  const field = Object.assign(document.createElement('textarea'), { value: text, readOnly: true, className: 'unseen' });
  (focused?.closest('button')?.parentElement ?? document.body).append(field);
  field.select();
  const copied = document.execCommand('copy');
  field.remove();
  focused?.focus();
  return copied;
}
