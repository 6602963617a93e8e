import { useMessages } from '../../app/language/messages.ts';
import { Notice } from '../../app/ui/notice.tsx';
import type { Progress } from './use-scan.ts';

export function ScanNotice({ progress }: { progress: Progress | undefined }) {
  const words = useMessages().scan.progress;
  return (
    progress && <Notice tone={progress === 'read' ? 'success' : 'accent'} title={words[progress]} />
  );
}
