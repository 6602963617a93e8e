import { formatRgb } from 'culori/fn';
import type { Shades } from './shades.ts';

export const BRAND_STYLE_ID = 'brand-colors';

export const asVariables = (colors: Record<string, string>) =>
  Object.fromEntries(Object.entries(colors).map(([name, value]) => [`--${name}`, value]));

const rule = (selector: string, colors: Record<string, string>) =>
  `${selector}{${Object.entries(asVariables(colors))
    .map((declaration) => declaration.join(':'))
    .join(';')}}`;

/** Each selector outweighs its like in `tokens.css` and in Mantine, wherever those are loaded. */
export function themeCss({ both, light, dark, onPine, scales }: Shades): string {
  const steps = Object.entries(scales).flatMap(([name, scale]) =>
    scale.map((color, step) => [`mantine-color-${name}-${step}`, color] as const),
  );
  return [
    rule('html:root', {
      ...both,
      ...light,
      ...Object.fromEntries(steps),
      'brass-rgb': formatRgb(both.brass)?.match(/\d+/g)?.join(' ') ?? '',
      'mantine-color-black': light.text,
    }),
    rule('html:root[data-mantine-color-scheme=dark]', dark),
    rule('html .on-pine', { ...dark, ...onPine }),
    rule('html:root[data-mantine-color-scheme]', {
      'mantine-color-brand-light': 'var(--accent-soft)',
      'mantine-color-brand-light-hover': 'var(--line)',
      'mantine-color-brand-light-color': 'var(--text)',
      'mantine-color-brand-outline-hover': 'var(--accent-soft)',
    }),
  ].join('');
}
