import { Switch } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';

interface Props {
  label: string;
  description?: string;
  /** The saved value. */
  isOn: boolean;
  isDisabled?: boolean;
  save: (isOn: boolean) => Promise<unknown>;
}

/** Moves at once, and moves back if the server refuses. */
export function AutoSaveSwitch({ label, description, isOn, isDisabled, save }: Props) {
  const [state, setState] = useState({ saved: isOn, shown: isOn });
  if (state.saved !== isOn) setState({ saved: isOn, shown: isOn });

  const change = useMutation({
    mutationFn: (shown: boolean) => save(shown),
    onError: () => setState(({ saved }) => ({ saved, shown: saved })),
    meta: { failureTitle: 'The switch was not changed' },
  });

  return (
    <Switch
      flex="none"
      styles={{ label: { fontSize: 'inherit' } }}
      size="md"
      label={label}
      description={description}
      checked={state.shown}
      disabled={isDisabled}
      onChange={({ currentTarget: { checked } }) => {
        setState({ saved: isOn, shown: checked });
        change.mutate(checked);
      }}
    />
  );
}
