import { useState } from 'react';
import { Link } from 'react-router-dom';
import type { Inspection } from '../../../rescue/import-rescue.ts';
import { Page } from '../../parts/page.tsx';
import { ChooseFiles } from './choose-files.tsx';
import { ImportPreview } from './import-preview.tsx';
import { ImportReport } from './import-report.tsx';
import { useImport } from './use-import.ts';

export default function ImportPage() {
  const [inspection, setInspection] = useState<Inspection>();
  const { run, start, clear } = useImport();

  function startOver() {
    clear();
    setInspection(undefined);
  }

  function step() {
    if (!inspection) return <ChooseFiles onOpened={setInspection} />;
    if (!run) {
      const onImport = (eventId?: number) => start(inspection, eventId);
      return <ImportPreview inspection={inspection} onImport={onImport} onBack={startOver} />;
    }
    const onRetry = () => start(inspection, run.eventId);
    return <ImportReport inspection={inspection} run={run} onRetry={onRetry} onBack={startOver} />;
  }

  return (
    <Page title="Import a rescue file" description={<Link to="/desk/events">All events</Link>}>
      {step()}
    </Page>
  );
}
