import { IconCircleHalf2, IconMoon, IconSun } from '@tabler/icons-react';
import { useSyncExternalStore } from 'react';
import { useMessages } from '../../language/messages.ts';
import { chooseTheme, getThemeChoice, subscribeToThemeChoice } from '../theme/theme-choice.ts';
import { Tooltip } from '../tooltip/tooltip.tsx';
import classes from './header.module.css';

const THEMES = {
  light: { Icon: IconSun, next: 'dark' },
  dark: { Icon: IconMoon, next: 'auto' },
  auto: { Icon: IconCircleHalf2, next: 'light' },
} as const;

export function ThemeSwitch() {
  const { theme } = useMessages().shell;
  const choice = useSyncExternalStore(
    subscribeToThemeChoice,
    getThemeChoice,
    () => 'light' as const,
  );
  const { Icon, next } = THEMES[choice];
  return (
    <Tooltip label={theme.switchTo[next]}>
      {(trigger) => (
        <button
          type="button"
          className={classes.themeSwitch}
          aria-label={theme.current[choice]}
          onClick={() => chooseTheme(next)}
          {...trigger}
        >
          <Icon size={21} stroke={1.8} aria-hidden />
        </button>
      )}
    </Tooltip>
  );
}
