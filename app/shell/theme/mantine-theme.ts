import {
  defaultVariantColorsResolver,
  type CSSVariablesResolver,
  type MantineThemeOverride,
} from '@mantine/core';

const onAction = { defaultProps: { iconColor: 'var(--on-action)' } };

// prettier-ignore
const colors: MantineThemeOverride['colors'] = {
  brand: ['#eaf5f0', '#d5ebe2', '#abd6c6', '#7dbfa8', '#54a68c', '#358b73', '#22755f', '#1a6355', '#11493f', '#0e3a32'],
  gray: ['#f8f5ed', '#f3eee2', '#ebe5d6', '#e3ddcd', '#cbc9bb', '#9aa39c', '#5a6d67', '#4c615b', '#2c423c', '#0f2823'],
  dark: ['#f3f0e6', '#cdd8d2', '#a9bdb6', '#6b857d', '#2f4b44', '#1d3530', '#122622', '#0a1916', '#081412', '#050e0c'],
  red: ['#fff3f0', '#fde9e4', '#fbc9c0', '#ff9f90', '#f58472', '#e5604b', '#d4452f', '#c23524', '#b02a1c', '#8f2015'],
};

export const mantineTheme: MantineThemeOverride = {
  colors,
  primaryColor: 'brand',
  primaryShade: 8,
  black: '#0f2823',
  fontFamily: 'var(--font-body)',
  headings: { fontFamily: 'var(--font-display)', fontWeight: '650' },
  defaultRadius: 'var(--radius-control)',
  cursorType: 'pointer',
  respectReducedMotion: true,
  components: {
    Checkbox: { defaultProps: { ...onAction.defaultProps, radius: 'sm' } },
    Radio: onAction,
    Tooltip: { defaultProps: { openDelay: 700, radius: 'md' } },
  },
  variantColorResolver(input) {
    const resolved = defaultVariantColorsResolver(input);
    const isAction = input.variant === 'filled' && (input.color ?? 'brand') === 'brand';
    return isAction ? { ...resolved, color: 'var(--on-action)' } : resolved;
  },
};

const fromTokens = {
  '--mantine-color-body': 'var(--page)',
  '--mantine-color-text': 'var(--text)',
  '--mantine-color-dimmed': 'var(--text-muted)',
  '--mantine-color-placeholder': 'var(--text-muted)',
  '--mantine-color-anchor': 'var(--link)',
  '--mantine-color-error': 'var(--danger)',
  '--mantine-color-brand-filled': 'var(--action)',
  '--mantine-color-brand-filled-hover': 'var(--action-hover)',
  '--mantine-color-brand-text': 'var(--link)',
  '--mantine-color-brand-outline': 'var(--link)',
  '--mantine-primary-color-contrast': 'var(--on-action)',
};

/** Points Mantine's variables at `tokens.css`, which already differs by theme. */
export const mantineVariables: CSSVariablesResolver = () => ({
  variables: {},
  light: fromTokens,
  dark: fromTokens,
});
