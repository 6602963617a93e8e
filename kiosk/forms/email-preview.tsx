import { Box, Button, Text } from '@mantine/core';
import { suggestEmail } from './suggest-email.ts';

interface EmailPreviewProps {
  typed: string;
  onCorrect: (email: string) => void;
}

/** Shows the address in large type, because nobody can correct it once the visitor has gone. */
export function EmailPreview({ typed, onCorrect }: EmailPreviewProps) {
  const suggestion = suggestEmail(typed);
  const [mailbox, ...rest] = typed.trim().split(/(?=@)/);
  return (
    <Box
      px="md"
      py="xs"
      bdrs="var(--radius-control)"
      bg={suggestion ? 'var(--accent-soft)' : 'var(--surface-sunken)'}
      c="dimmed"
    >
      <p>
        We will write to
        <Text
          span
          display="block"
          fz="1.75rem"
          lh={1.2}
          {...(mailbox && { c: 'var(--text)', fw: 700 })}
        >
          {mailbox || 'the address you type'}
          <wbr />
          {rest.join('')}
        </Text>
      </p>
      <div aria-live="polite">
        {suggestion && (
          <Button mt={8} bg="var(--surface)" onClick={() => onCorrect(suggestion)}>
            Did you mean {suggestion}?
          </Button>
        )}
      </div>
    </Box>
  );
}
