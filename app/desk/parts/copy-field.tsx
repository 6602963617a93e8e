import { Button, Group, TextInput } from '@mantine/core';
import { useClipboard } from '@mantine/hooks';

export function CopyField({ label, value }: { label: string; value: string }) {
  const clipboard = useClipboard();
  return (
    <Group gap="xs" align="flex-end" wrap="nowrap">
      <TextInput
        label={label}
        value={value}
        readOnly
        flex={1}
        onFocus={(event) => event.currentTarget.select()}
      />
      {/* Plain HTTP has no clipboard; the field still selects itself. */}
      {'clipboard' in navigator && (
        <Button variant="default" onClick={() => clipboard.copy(value)}>
          {clipboard.copied ? 'Copied' : 'Copy'}
        </Button>
      )}
    </Group>
  );
}
