import { useEffect, useState } from 'react';
import { importParts, type ImportedEntry, type Inspection } from '../../../rescue/import-rescue.ts';
import { refreshScreen } from '../../write.ts';

export interface ImportRun {
  eventId: number | undefined;
  imported: ImportedEntry[];
  total: number;
}

export const isFinished = (run: ImportRun) => run.imported.length === run.total;

/** An import carries on if its page is left for another in the desk, but not if the tab closes. */
export function useImport() {
  const [run, setRun] = useState<ImportRun>();
  const isRunning = run !== undefined && !isFinished(run);

  useEffect(() => {
    if (!isRunning) return undefined;
    const askFirst = (event: Event) => event.preventDefault();
    window.addEventListener('beforeunload', askFirst);
    return () => window.removeEventListener('beforeunload', askFirst);
  }, [isRunning]);

  async function replayAll(inspection: Inspection, eventId: number | undefined) {
    const total = inspection.parts.flatMap(({ manifest }) => manifest.entries).length;
    let imported: ImportedEntry[] = [];
    setRun({ eventId, imported, total });
    for await (const entry of importParts(inspection, eventId)) {
      imported = [...imported, entry];
      setRun({ eventId, imported, total });
    }
    refreshScreen();
  }

  return {
    run,
    start: (inspection: Inspection, eventId?: number) => void replayAll(inspection, eventId),
    clear: () => setRun(undefined),
  };
}
