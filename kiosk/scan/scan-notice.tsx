import { Notice } from '../../app/ui/notice.tsx';
import type { Progress } from './use-scan.ts';

const NOTICES = {
  reading: { tone: 'accent', title: 'Reading your CV. Wait a moment, or start typing.' },
  read: { tone: 'success', title: 'We have read your CV. Please check your details.' },
  unread: { tone: 'accent', title: 'We could not read your CV. Please type your details.' },
} as const;

export function ScanNotice({ progress }: { progress: Progress | undefined }) {
  return progress && <Notice {...NOTICES[progress]} />;
}
