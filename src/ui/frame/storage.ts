// A browser that blocks storage throws at the mere mention of it. What is kept here is only ever a convenience.

export function recall(name: string): string | null {
  try {
    return localStorage.getItem(name);
  } catch {
    return null;
  }
}

export function remember(name: string, value: string): void {
  try {
    localStorage.setItem(name, value);
  } catch {}
}
