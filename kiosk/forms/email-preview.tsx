import { Box, Button, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useMessages } from '../../app/language/messages.ts';
import { suggestEmail } from './suggest-email.ts';

interface EmailPreviewProps {
  typed: string;
  onCorrect: (email: string) => void;
}

function BreakableEmail({ email }: { email: string }) {
  const [mailbox, ...rest] = email.split(/(?=@)/);
  return (
    <>
      {mailbox}
      <wbr />
      {rest.join('')}
    </>
  );
}

/** Shows the address in large type, because nobody can correct it once the visitor has gone. */
export function EmailPreview({ typed, onCorrect }: EmailPreviewProps) {
  const words = useMessages().kiosk.email;
  const suggestion = suggestEmail(typed);
  const email = typed.trim();
  const address = (content: ReactNode[]) => (
    <Text
      key="address"
      span
      display="block"
      fz="1.75rem"
      lh={1.2}
      {...(email && { c: 'var(--text)', fw: 700 })}
    >
      {email ? <BreakableEmail email={email} /> : content}
    </Text>
  );
  return (
    <Box
      px="md"
      py="xs"
      bdrs="var(--radius-control)"
      bg={suggestion ? 'var(--accent-soft)' : 'var(--surface-sunken)'}
      c="dimmed"
    >
      <p>{email ? words.writeTo({ email, address }) : words.writeToBlank({ address })}</p>
      <div aria-live="polite">
        {suggestion && (
          <Button mt={8} bg="var(--surface)" onClick={() => onCorrect(suggestion)}>
            {words.didYouMean({ email: suggestion })}
          </Button>
        )}
      </div>
    </Box>
  );
}
