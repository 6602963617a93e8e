import '@mantine/core/styles/baseline.layer.css';
import '@mantine/core/styles/default-css-variables.layer.css';
import '@mantine/core/styles/global.layer.css';
import './theme/fonts.css';
import './theme/tokens.css';
import './theme/base.css';
import {
  localStorageColorSchemeManager,
  MantineProvider,
  useComputedColorScheme,
} from '@mantine/core';
import { useEffect, type ReactNode } from 'react';
import { mantineTheme, mantineVariables } from './theme/mantine-theme.ts';
import { BROWSER_BAR_COLOR, THEME_STORAGE_KEY } from './theme/theme-storage.ts';

const rememberedTheme = localStorageColorSchemeManager({ key: THEME_STORAGE_KEY });

export function ThemeProvider({ children }: { children: ReactNode }) {
  return (
    <MantineProvider
      theme={mantineTheme}
      cssVariablesResolver={mantineVariables}
      colorSchemeManager={rememberedTheme}
      defaultColorScheme="light"
    >
      <BrowserBarColor />
      {children}
    </MantineProvider>
  );
}

function BrowserBarColor() {
  const scheme = useComputedColorScheme('light');
  useEffect(() => {
    const meta = document.querySelector('meta[name="theme-color"]');
    meta?.setAttribute('content', BROWSER_BAR_COLOR[scheme]);
  }, [scheme]);
  return null;
}
