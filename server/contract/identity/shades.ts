import {
  clampChroma,
  formatHex,
  modeLrgb,
  modeOklch,
  modeRgb,
  useMode as addMode,
  wcagContrast,
} from 'culori/fn';

addMode(modeRgb);
addMode(modeLrgb);
const toOklch = addMode(modeOklch);

/** A little over AA's 4.5, which leaves room for the faint glows that lie under some text. */
const TEXT_CONTRAST = 4.8;
const WHITE = '#ffffff';

/**
 * The colours of `tokens.css`, made from one. Surfaces take its hue at a fixed lightness; where the
 * colour itself is used, it is made lighter or darker only as far as reading needs.
 */
export function shadesOf(color: string) {
  const { l: lightness = 0, c: chroma = 0, h = 0 } = toOklch(color) ?? {};
  const shade = (l: number, maxChroma = chroma) =>
    formatHex(clampChroma({ mode: 'oklch', l, c: Math.min(chroma, maxChroma), h }, 'oklch'));

  function readableLightness(from: number, step: number, grounds: string[]) {
    const isReadable = (l: number) =>
      grounds.every((ground) => wcagContrast(shade(l), ground) >= TEXT_CONTRAST);
    let l = from;
    while (!isReadable(l) && l + step > 0 && l + step < 1) l += step;
    return l;
  }

  const ink = shade(0.25, 0.03);
  const pine = shade(0.31, 0.07);
  const pineHover = shade(0.42, 0.09);
  const onPine = {
    surface: shade(0.36, 0.07),
    'surface-sunken': shade(0.26, 0.06),
    'text-muted': shade(0.85, 0.03),
    line: shade(0.43, 0.06),
    'line-strong': shade(0.68, 0.045),
  };
  const sunken = shade(0.95, 0.012);
  const soft = shade(0.95, 0.05);

  // The bright shade also fills shapes on the light page, so it stops short of white.
  const bright = readableLightness(Math.min(lightness, 0.9), 0.01, [onPine.surface]);
  const deep = readableLightness(Math.max(lightness, 0.25), -0.01, [sunken, soft, '#fde9e4']);
  const brass = shade(bright);
  const brassHover = shade(bright + 0.04);
  // A pale colour that is darkened only just enough looks muddy beside itself.
  const action = lightness - deep > 0.15 ? Math.min(deep, 0.38) : deep;

  return {
    both: {
      brass,
      'brass-hover': brassHover,
      'brass-pale': shade(Math.max(0.92, bright + 0.04), 0.09),
      'on-brass': ink,
      pine,
      'pine-hover': pineHover,
      'light-page': shade(0.98, 0.006),
      'light-soft': soft,
      'light-accent-text': shade(deep),
      'dark-raised': shade(0.31, 0.03),
      'dark-raised-line': shade(0.39, 0.035),
    },
    light: {
      page: shade(0.98, 0.006),
      surface: WHITE,
      'surface-sunken': sunken,
      text: ink,
      'text-muted': shade(0.47, 0.025),
      line: shade(0.9, 0.018),
      'line-strong': shade(0.61, 0.02),
      action: shade(action),
      'action-hover': shade(action > 0.4 ? action - 0.07 : action + 0.07),
      'on-action': WHITE,
      link: shade(deep),
      focus: shade(deep),
      'accent-text': shade(deep),
      'accent-soft': soft,
    },
    dark: {
      page: shade(0.2, 0.022),
      surface: shade(0.25, 0.028),
      'surface-sunken': shade(0.22, 0.024),
      text: shade(0.96, 0.01),
      'text-muted': shade(0.78, 0.025),
      line: shade(0.34, 0.033),
      'line-strong': shade(0.6, 0.033),
      action: brass,
      'action-hover': brassHover,
      'on-action': ink,
      link: brassHover,
      focus: brass,
      'accent-text': brassHover,
      'accent-soft': shade(0.31, 0.05),
    },
    onPine,
    /** Mantine's, from light to dark. */
    scales: {
      brand: [0.96, 0.92, 0.84, 0.76, 0.67, 0.58, 0.5, 0.44, 0.37, 0.31].map((l, step) =>
        shade(l, step < 2 ? 0.04 : 0.1),
      ),
      gray: [0.97, 0.95, 0.92, 0.9, 0.83, 0.71, 0.5, 0.47, 0.36, 0.25].map((l) => shade(l, 0.014)),
      dark: [0.96, 0.87, 0.78, 0.6, 0.39, 0.31, 0.25, 0.2, 0.18, 0.15].map((l) => shade(l, 0.025)),
    },
  };
}

export type Shades = ReturnType<typeof shadesOf>;
