export function forgetInTab(isUnwanted: (key: string) => boolean): void {
  try {
    for (const key of Object.keys(sessionStorage).filter(isUnwanted))
      sessionStorage.removeItem(key);
  } catch {
    // A browser that refuses its storage has kept nothing.
  }
}
