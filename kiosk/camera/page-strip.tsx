import { Group } from '@mantine/core';
import { useMessages } from '../../app/language/messages.ts';
import classes from './camera.module.css';
import type { PagePhoto } from '../../app/photos/page-photo.ts';
import { PagePreview } from './page-preview.tsx';

interface PageStripProps {
  pages: PagePhoto[];
  current: number;
  onShow: (index: number) => void;
}

export function PageStrip({ pages, current, onShow }: PageStripProps) {
  const words = useMessages().kiosk.camera;
  return (
    <Group justify="center" gap="xs" className={classes.strip}>
      {pages.map((page, index) => (
        <button
          key={index}
          type="button"
          aria-current={index === current}
          onClick={() => onShow(index)}
        >
          <PagePreview page={page} longEdge={240} />
          {words.page({ page: index + 1 })}
        </button>
      ))}
    </Group>
  );
}
