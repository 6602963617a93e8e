import { Group, Stack, Text, ThemeIcon } from '@mantine/core';
import type { Icon } from '@tabler/icons-react';
import type { ReactNode } from 'react';

interface Props {
  icon: Icon;
  title: string;
  actions?: ReactNode;
  children?: ReactNode;
}

export function EmptyState({ icon: Picture, title, actions, children }: Props) {
  return (
    <Stack align="center" gap={8} px="lg" py={48} ta="center">
      <ThemeIcon size={52} radius="lg" mb={4} bg="var(--accent-soft)" c="var(--accent-text)">
        <Picture size={28} stroke={1.5} aria-hidden />
      </ThemeIcon>
      <Text component="strong" ff="heading" fz="lg" fw={650}>
        {title}
      </Text>
      {children && (
        <Text inherit c="dimmed" maw="26rem">
          {children}
        </Text>
      )}
      {actions && (
        <Group justify="center" gap="xs" mt={8}>
          {actions}
        </Group>
      )}
    </Stack>
  );
}
