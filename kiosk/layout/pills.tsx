import { IconSquare, IconSquareCheckFilled } from '@tabler/icons-react';
import { useId, type ReactNode } from 'react';
import classes from './pills.module.css';

interface ChoiceGroupProps<Value> {
  legend: string;
  choices: { value: Value; label: ReactNode }[];
  value: Value | undefined;
  onChange: (value: Value) => void;
}

/** Radio buttons as large pills: one tap, and no drop-down list to open. */
export function ChoiceGroup<Value extends string | number>(props: ChoiceGroupProps<Value>) {
  const name = useId();
  return (
    <fieldset className={classes.group}>
      <legend>{props.legend}</legend>
      {props.choices.map(({ value, label }) => (
        <label key={value} className={classes.choice}>
          <input
            type="radio"
            name={name}
            checked={value === props.value}
            onChange={() => props.onChange(value)}
          />
          {label}
        </label>
      ))}
    </fieldset>
  );
}

interface CheckPillProps {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function CheckPill({ label, checked, onChange }: CheckPillProps) {
  const Box = checked ? IconSquareCheckFilled : IconSquare;
  return (
    <label className={classes.choice}>
      <Box size="1.25em" aria-hidden />
      <input type="checkbox" checked={checked} onChange={() => onChange(!checked)} />
      {label}
    </label>
  );
}
