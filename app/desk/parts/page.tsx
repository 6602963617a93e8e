import { Box, Group, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { useDeskTitle } from './use-desk-title.ts';

interface Props {
  title: string;
  description?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

/** A section of the desk: its one `h1`, then a column of cards. */
export function Page({ title, description, actions, children }: Props) {
  useDeskTitle(title);
  return (
    <Stack maw="64rem" mx="auto" p="1.25rem clamp(0.75rem, 2.5vw, 2rem) 3rem">
      <Group component="header" gap="xs" style={{ overflowWrap: 'anywhere' }}>
        <Box flex="1 1 8rem" miw={0}>
          <Title fz="1.5rem" lh={1.25}>
            {title}
          </Title>
          {description && (
            <Text inherit c="dimmed" maw="44rem" mt={3}>
              {description}
            </Text>
          )}
        </Box>
        {actions && <Group gap="xs">{actions}</Group>}
      </Group>
      {children}
    </Stack>
  );
}
