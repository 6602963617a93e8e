import '@mantine/core/styles/baseline.layer.css';
import '@mantine/core/styles/default-css-variables.layer.css';
import '@mantine/core/styles/global.layer.css';
import './theme/base.css';
import './theme/mantine-overrides.css';
import { MantineProvider, type MantineColorSchemeManager } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { mantineTheme, mantineVariables } from './theme/mantine-theme.ts';
import { chooseTheme, getThemeChoice, subscribeToThemeChoice } from './theme/theme-choice.ts';

/**
 * Wraps whatever uses Mantine: the forms, the toasts, the kiosk and the desk. The site's other
 * pages need only `base.css`, and are interactive sooner without this.
 */
export function ThemeProvider({ children }: { children: ReactNode }) {
  const [manager] = useState(followThemeChoice);
  return (
    <MantineProvider
      theme={mantineTheme}
      cssVariablesResolver={mantineVariables}
      colorSchemeManager={manager}
    >
      {children}
    </MantineProvider>
  );
}

function followThemeChoice(): MantineColorSchemeManager {
  let stopFollowing: (() => void) | undefined;
  return {
    get: getThemeChoice,
    set: chooseTheme,
    clear: () => chooseTheme('light'),
    subscribe(onUpdate) {
      stopFollowing = subscribeToThemeChoice(() => onUpdate(getThemeChoice()));
    },
    unsubscribe: () => stopFollowing?.(),
  };
}
