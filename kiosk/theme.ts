import '@mantine/core/styles/UnstyledButton.layer.css';
import '@mantine/core/styles/Button.layer.css';
import '@mantine/core/styles/Group.layer.css';
import '@mantine/core/styles/Progress.layer.css';
import '@mantine/core/styles/Stack.layer.css';
import '@mantine/core/styles/Text.layer.css';
import '@mantine/core/styles/ThemeIcon.layer.css';
import { createTheme, defaultVariantColorsResolver } from '@mantine/core';
import { FIELD_LOOK } from '../app/forms/field-look.ts';
import { CHIP_LOOK } from '../app/ui/chip-look.ts';
import { KIOSK_FIELD } from './layout/kiosk-field.ts';
import classes from './theme.module.css';

/** These name the tokens themselves, so that they also hold on a pine screen. */
const COLORS = {
  filled: {
    background: 'var(--action)',
    hover: 'var(--action-hover)',
    color: 'var(--on-action)',
    border: '1.5px solid transparent',
  },
  default: {
    background: 'transparent',
    hover: 'var(--surface-sunken)',
    color: 'var(--text)',
    border: '1.5px solid var(--line-strong)',
  },
};

const field = { defaultProps: { ...FIELD_LOOK, ...KIOSK_FIELD } };

/** Mantine at arm's length: every target is 48 px or more. `kiosk.css` scales the text. */
export const kioskTheme = createTheme({
  variantColorResolver(input) {
    if (input.variant === 'default') return COLORS.default;
    const isAction = input.variant === 'filled' && input.color === input.theme.primaryColor;
    return isAction ? COLORS.filled : defaultVariantColorsResolver(input);
  },
  components: {
    AppDialog: { defaultProps: { role: 'alertdialog' } },
    Button: {
      defaultProps: { variant: 'default', size: 'lg', radius: '2.5rem' },
      classNames: { root: classes.button, label: classes.buttonLabel },
    },
    Chip: { defaultProps: CHIP_LOOK },
    // The blur hides an abandoned form from whoever walks past.
    ModalOverlay: { defaultProps: { color: '#0a1916', backgroundOpacity: 0.7, blur: 12 } },
    Paper: { defaultProps: { radius: 'var(--radius-card)' } },
    // At zero the bar still shows its start, which is also what a screen reader points at.
    Progress: {
      defaultProps: { size: 'lg', radius: 'xl', bg: 'var(--surface)' },
      styles: { section: { minWidth: '0.75rem' } },
    },
    Textarea: field,
    TextInput: field,
  },
});
