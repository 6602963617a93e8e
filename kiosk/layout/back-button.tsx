import { Button } from '@mantine/core';
import { IconArrowLeft } from '@tabler/icons-react';

export function BackButton({ onClick, label = 'Back' }: { onClick: () => void; label?: string }) {
  return (
    <Button leftSection={<IconArrowLeft aria-hidden />} onClick={onClick}>
      {label}
    </Button>
  );
}
