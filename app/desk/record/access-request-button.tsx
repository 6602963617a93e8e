import { Button } from '@mantine/core';
import { IconUserDown } from '@tabler/icons-react';
import { useAccessRequest } from '../data/use-access-request.tsx';

export function AccessRequestButton({ email }: { email: string }) {
  const { ask, dialog } = useAccessRequest({ failureTitle: 'Their data was not downloaded' });
  return (
    <>
      <Button
        variant="default"
        size="xs"
        me="auto"
        leftSection={<IconUserDown size={15} aria-hidden />}
        loading={ask.isPending}
        onClick={() => ask.mutate({ email })}
      >
        Answer an access request
      </Button>
      {dialog}
    </>
  );
}
