/** A modifier as it is printed: +1, 0, −2. */
export function signed(value: number): string {
  return value > 0 ? `+${value}` : figure(value);
}

/** A number as it is printed: 12,500 or −1. */
export function figure(value: number): string {
  return value.toLocaleString('en').replace('-', '−');
}

export function plural(count: number, one: string, many: string = `${one}s`): string {
  return `${figure(count)} ${count === 1 ? one : many}`;
}

const AND = new Intl.ListFormat('en-GB');

/** "a, b and c". */
export function listed(items: readonly (string | number)[]): string {
  return AND.format(items.map(String));
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
