/** Holds `light`, `dark` or `auto` in local storage. */
export const THEME_STORAGE_KEY = 'hirebell-theme';

/** The light theme's `--page`, until a script can read the variable. */
export const BROWSER_BAR_COLOR = '#fbf8f1';
