import { Switch } from '@mantine/core';
import { useState } from 'react';
import { useAction } from '../use-action.ts';
import classes from './follow-up.module.css';

interface Props {
  label: string;
  description?: string;
  /** As the server has it. */
  isOn: boolean;
  isDisabled?: boolean;
  save: (isOn: boolean) => Promise<unknown>;
}

/** Moves at once, and moves back if the server refuses. */
export function SavedSwitch({ label, description, isOn, isDisabled, save }: Props) {
  const [state, setState] = useState({ saved: isOn, shown: isOn });
  if (state.saved !== isOn) setState({ saved: isOn, shown: isOn });

  const change = useAction(async (shown: boolean) => {
    setState({ saved: isOn, shown });
    try {
      await save(shown);
    } catch (error) {
      setState(({ saved }) => ({ saved, shown: saved }));
      throw error;
    }
  }, 'The switch was not changed');

  return (
    <Switch
      className={classes.switch}
      size="md"
      label={label}
      description={description}
      checked={state.shown}
      disabled={isDisabled}
      onChange={(event) => change.run(event.currentTarget.checked)}
    />
  );
}
