/** Session storage, which belongs to one tab. Where it is blocked, nothing is remembered. */
export function recallInTab(name: string): string | null {
  try {
    return sessionStorage.getItem(`hirebell-${name}`);
  } catch {
    return null;
  }
}

export function rememberInTab(name: string, value: string): void {
  try {
    sessionStorage.setItem(`hirebell-${name}`, value);
  } catch {
    // The form works without it.
  }
}
