import { Button, TextInput, type TextInputProps } from '@mantine/core';
import { BUILT_IN_COLORS } from '../../../server/contract/identity/built-in.ts';
import { readColor } from './identity-draft.ts';
import classes from './identity.module.css';

type Props = TextInputProps & { value: string; onReset: () => void };

export function ColorField({ onReset, ...field }: Props) {
  return (
    <TextInput
      label="Brand colour"
      description="Every shade follows from it, and text stays readable whatever you choose."
      placeholder="As it comes"
      spellCheck={false}
      leftSectionWidth={44}
      leftSection={
        <input
          type="color"
          aria-label="Pick a colour"
          className={classes.swatch}
          value={readColor(field.value) ?? BUILT_IN_COLORS.pine}
          onChange={field.onChange}
        />
      }
      rightSectionWidth={72}
      rightSection={
        field.value && (
          <Button size="compact-sm" variant="subtle" onClick={onReset}>
            Reset
          </Button>
        )
      }
      {...field}
    />
  );
}
