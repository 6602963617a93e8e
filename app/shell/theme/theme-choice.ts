import { observable } from '../../../sw/observable.ts';
import { THEME_STORAGE_KEY } from './theme-storage.ts';

type ThemeChoice = 'light' | 'dark' | 'auto';

const SYSTEM_IS_DARK = '(prefers-color-scheme: dark)';

const choice = observable<ThemeChoice>('light');

export const getThemeChoice = choice.get;
export const subscribeToThemeChoice = choice.subscribe;

export function chooseTheme(next: ThemeChoice): void {
  apply(next);
  try {
    localStorage.setItem(THEME_STORAGE_KEY, next);
  } catch {
    // Storage is blocked or full, so the choice lasts for this visit only.
  }
}

function remembered(): ThemeChoice {
  try {
    const stored = localStorage.getItem(THEME_STORAGE_KEY);
    return stored === 'dark' || stored === 'auto' ? stored : 'light';
  } catch {
    return 'light';
  }
}

function apply(next: ThemeChoice): void {
  const isDark = next === 'auto' ? matchMedia(SYSTEM_IS_DARK).matches : next === 'dark';
  const root = document.documentElement;
  root.dataset.mantineColorScheme = isDark ? 'dark' : 'light';
  const browserBar = document.querySelector('meta[name="theme-color"]');
  browserBar?.setAttribute('content', getComputedStyle(root).getPropertyValue('--page').trim());
  choice.set(next);
}

if (!import.meta.env.SSR) {
  apply(remembered());
  matchMedia(SYSTEM_IS_DARK).addEventListener('change', () => apply(choice.get()));
  addEventListener('storage', ({ key }) => key === THEME_STORAGE_KEY && apply(remembered()));
}
