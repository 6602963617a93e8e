import { Kbd, TextInput } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { useState } from 'react';
import { MAX_QUERY_LENGTH } from '../../../server/contract/desk/inbox-filters.ts';

const TYPING_PAUSE_MS = 250;

interface Props {
  value: string;
  placeholder: string;
  onChange: (text: string) => void;
}

export function SearchBox({ value, placeholder, onChange }: Props) {
  // The URL is updated after a pause, so the box shows its own text while it has focus.
  const [typed, setTyped] = useState<string>();
  const [lastValue, setLastValue] = useState(value);
  const [hasFocus, setHasFocus] = useState(false);
  if (value !== lastValue) {
    setLastValue(value);
    if (!hasFocus || value === typed) setTyped(undefined);
  }
  const search = useDebouncedCallback(onChange, TYPING_PAUSE_MS);

  return (
    <TextInput
      type="search"
      aria-label="Search"
      aria-keyshortcuts="/"
      placeholder={placeholder}
      autoComplete="off"
      enterKeyHint="search"
      maxLength={MAX_QUERY_LENGTH}
      flex="1 1 8rem"
      styles={{ input: { textOverflow: 'ellipsis' } }}
      leftSection={<IconSearch size={17} aria-hidden />}
      rightSection={
        !hasFocus &&
        !value && (
          <Kbd size="xs" visibleFrom="md" aria-hidden>
            /
          </Kbd>
        )
      }
      rightSectionPointerEvents="none"
      value={typed ?? value}
      onChange={({ currentTarget }) => {
        setTyped(currentTarget.value);
        search(currentTarget.value);
      }}
      onFocus={() => setHasFocus(true)}
      onBlur={() => {
        setHasFocus(false);
        search.flush();
      }}
      onKeyDown={({ key, currentTarget, nativeEvent }) => {
        if (!nativeEvent.isComposing && (key === 'Enter' || key === 'Escape')) currentTarget.blur();
      }}
    />
  );
}
