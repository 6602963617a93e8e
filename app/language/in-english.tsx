import type { ReactNode } from 'react';
import { MessagesContext, messagesIn, useMessages } from './messages.ts';

/** For staff, who read English whatever a visitor has chosen. */
export function InEnglish({ children }: { children: ReactNode }) {
  // This draws again when the brand's name changes.
  useMessages();
  return (
    <MessagesContext value={messagesIn('en')}>
      <div lang="en" style={{ display: 'contents' }}>
        {children}
      </div>
    </MessagesContext>
  );
}
