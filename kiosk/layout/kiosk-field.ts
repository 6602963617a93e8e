/** Large, and neither the browser nor the keyboard may remember what is typed. */
export const KIOSK_FIELD = {
  size: 'lg',
  autoComplete: 'off',
  autoCorrect: 'off',
  spellCheck: false,
  errorProps: { role: 'alert' },
} as const;
