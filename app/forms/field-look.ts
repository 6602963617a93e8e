import classes from './fields.module.css';

/** Each field takes `form.getInputProps(…)`, and any Mantine prop over these. */
export const FIELD_LOOK = {
  size: 'md',
  withAsterisk: false,
  classNames: { label: classes.label, input: classes.input, error: classes.error },
} as const;
