import { useMantineColorScheme } from '@mantine/core';
import { IconCircleHalf2, IconMoon, IconSun } from '@tabler/icons-react';
import { Tooltip } from '../tooltip/tooltip.tsx';
import { useHydrated } from '../use-hydrated.ts';
import classes from './header.module.css';

const THEMES = {
  light: { label: 'light', Icon: IconSun, next: 'dark' },
  dark: { label: 'dark', Icon: IconMoon, next: 'auto' },
  auto: { label: 'system', Icon: IconCircleHalf2, next: 'light' },
} as const;

export function ThemeSwitch() {
  const { colorScheme, setColorScheme } = useMantineColorScheme();
  const { label, Icon, next } = THEMES[useHydrated() ? colorScheme : 'light'];
  return (
    <Tooltip label={`Switch to ${THEMES[next].label}`}>
      {(trigger) => (
        <button
          type="button"
          className={classes.themeSwitch}
          aria-label={`Theme: ${label}`}
          onClick={() => setColorScheme(next)}
          {...trigger}
        >
          <Icon size={21} stroke={1.8} aria-hidden />
        </button>
      )}
    </Tooltip>
  );
}
