import { wcagContrast } from 'culori';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shadesOf } from './shades.ts';

const SURFACES = ['page', 'surface', 'surface-sunken'];
const TEXTS = ['text', 'text-muted', 'link', 'accent-text', 'action', 'success', 'danger'];
/** These are in `tokens.css`, and do not follow the brand. */
const LIGHT = { success: '#14683f', danger: '#b02a1c', 'danger-soft': '#fde9e4' };
const DARK = { success: '#7fdca6', danger: '#ff9f90', 'danger-soft': '#40201b' };

function weakPairs(colors, surfaces) {
  const pairs = [
    [4.5, TEXTS, [...surfaces, 'accent-soft', 'danger-soft']],
    [4.5, ['on-action'], ['action', 'action-hover']],
    [4.5, ['on-brass', 'pine'], ['brass', 'brass-hover', 'brass-pale', 'white']],
    [4.5, ['white'], ['pine', 'pine-hover']],
    [3, ['line-strong', 'focus'], surfaces],
  ];
  const all = { ...colors, white: '#fff' };
  return pairs.flatMap(([least, inks, grounds]) =>
    inks.flatMap((ink) =>
      grounds
        .filter((ground) => !(wcagContrast(all[ink], all[ground]) >= least))
        .map((ground) => `${ink} on ${ground}`),
    ),
  );
}

const anyColor = fc.nat(0xffffff).map((number) => `#${number.toString(16).padStart(6, '0')}`);
const CORNERS = ['#000000', '#ffffff', '#808080', '#ff0000', '#00ff00', '#0000ff', '#ffff00'];

test('text and controls keep AA contrast in both themes, whatever colour is chosen', () => {
  fc.assert(
    fc.property(anyColor, (color) => {
      const { both, light, dark, onPine } = shadesOf(color);
      expect([
        weakPairs({ ...both, ...light, ...LIGHT }, SURFACES),
        weakPairs({ ...both, ...dark, ...DARK }, [...SURFACES, 'dark-raised']),
        weakPairs({ ...both, ...dark, ...DARK, ...onPine }, [...SURFACES, 'pine']),
      ]).toEqual([[], [], []]);
    }),
    { numRuns: 500, examples: CORNERS.map((color) => [color]) },
  );
});

test('a colour that can be read is used as it is', () => {
  expect(shadesOf('#1d4ed8').light.action).toBe('#1d4ed8');
  expect(shadesOf('#f9c5d1').dark.action).toBe('#f9c5d1');
});
