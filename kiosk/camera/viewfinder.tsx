import { Button } from '@mantine/core';
import { IconCamera, IconCameraRotate } from '@tabler/icons-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useMessages } from '../../app/language/messages.ts';
import { Notice } from '../../app/ui/notice.tsx';
import { PageOutline } from '../scan/page-outline.tsx';
import type { Scan } from '../scan/use-scan.ts';
import classes from './camera.module.css';
import type { Facing } from './open-camera.ts';
import type { PagePhoto } from '../../app/photos/page-photo.ts';
import { encodePage } from '../../app/photos/encode-page.ts';
import { useCamera } from './use-camera.ts';

interface ViewfinderProps {
  facing: Facing;
  onSwitch: () => void;
  /** The frame is closed as soon as this returns. */
  onPhoto: (page: PagePhoto, frame: ImageBitmap) => void;
  scan: Scan | undefined;
  children: ReactNode;
}

export function Viewfinder({ facing, onSwitch, onPhoto, scan, children }: ViewfinderProps) {
  const words = useMessages().kiosk.camera;
  const { stream, problem } = useCamera(facing, scan ? 'full' : 'page');
  const video = useRef<HTMLVideoElement>(null);
  const [showing, setShowing] = useState<MediaStream>();
  const [shutter, setShutter] = useState<'ready' | 'busy' | 'failed'>('ready');

  useEffect(() => {
    const player = video.current;
    if (!player || !stream) return undefined;
    player.srcObject = stream;
    // A player that is merely dropped keeps its frames, the visitor's CV, until it is collected.
    return () => void (player.srcObject = null);
  }, [stream]);

  const takePhoto = async () => {
    if (!video.current) return;
    setShutter('busy');
    let frame: ImageBitmap | undefined;
    try {
      frame = await createImageBitmap(video.current);
      onPhoto(await encodePage(frame), frame);
    } catch {
      setShutter('failed');
    }
    frame?.close();
  };

  return (
    <>
      <div className={classes.stage}>
        <video ref={video} autoPlay muted playsInline onPlaying={() => setShowing(stream)} />
        {scan && stream && <PageOutline video={video} aim={scan.aim} />}
        {problem && (
          <Notice tone="danger" title={problem}>
            <p>{words.problemAdvice}</p>
          </Notice>
        )}
        {shutter === 'failed' && <Notice tone="danger" title={words.notTaken} />}
      </div>
      <div className={classes.controls}>
        {children}
        <Button
          leftSection={<IconCameraRotate aria-hidden />}
          disabled={shutter === 'busy'}
          onClick={onSwitch}
        >
          {words.switch}
        </Button>
        <Button
          variant="filled"
          size="xl"
          leftSection={<IconCamera aria-hidden />}
          disabled={!stream || showing !== stream || shutter === 'busy'}
          onClick={() => void takePhoto()}
        >
          {words.take}
        </Button>
      </div>
    </>
  );
}
