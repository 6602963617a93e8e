/** Holds `light`, `dark` or `auto` in local storage. */
export const THEME_STORAGE_KEY = 'hirebell-theme';

/** `--page` of each theme, for the one place that cannot read a CSS variable. */
export const BROWSER_BAR_COLOR = { light: '#fbf8f1', dark: '#0a1916' } as const;
