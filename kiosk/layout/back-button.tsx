import { IconArrowLeft } from '@tabler/icons-react';
import { Button } from './button.tsx';

export function BackButton({ onClick, label = 'Back' }: { onClick: () => void; label?: string }) {
  return (
    <Button icon={IconArrowLeft} onClick={onClick}>
      {label}
    </Button>
  );
}
