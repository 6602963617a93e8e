import { IconCircleHalf2, IconMoon, IconSun } from '@tabler/icons-react';
import { useSyncExternalStore } from 'react';
import { chooseTheme, getThemeChoice, subscribeToThemeChoice } from '../theme/theme-choice.ts';
import { Tooltip } from '../tooltip/tooltip.tsx';
import classes from './header.module.css';

const THEMES = {
  light: { label: 'light', Icon: IconSun, next: 'dark' },
  dark: { label: 'dark', Icon: IconMoon, next: 'auto' },
  auto: { label: 'system', Icon: IconCircleHalf2, next: 'light' },
} as const;

export function ThemeSwitch() {
  const choice = useSyncExternalStore(
    subscribeToThemeChoice,
    getThemeChoice,
    () => 'light' as const,
  );
  const { label, Icon, next } = THEMES[choice];
  return (
    <Tooltip label={`Switch to ${THEMES[next].label}`}>
      {(trigger) => (
        <button
          type="button"
          className={classes.themeSwitch}
          aria-label={`Theme: ${label}`}
          onClick={() => chooseTheme(next)}
          {...trigger}
        >
          <Icon size={21} stroke={1.8} aria-hidden />
        </button>
      )}
    </Tooltip>
  );
}
