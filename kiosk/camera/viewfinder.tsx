import { Button } from '@mantine/core';
import { IconCamera, IconCameraRotate } from '@tabler/icons-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Notice } from '../../app/ui/notice.tsx';
import classes from './camera.module.css';
import type { Facing } from './open-camera.ts';
import type { PagePhoto } from './page-photo.ts';
import { photographPage } from './photograph-page.ts';
import { useCamera } from './use-camera.ts';

interface ViewfinderProps {
  facing: Facing;
  onSwitch: () => void;
  onPhoto: (page: PagePhoto) => void;
  children: ReactNode;
}

export function Viewfinder({ facing, onSwitch, onPhoto, children }: ViewfinderProps) {
  const { stream, problem } = useCamera(facing);
  const video = useRef<HTMLVideoElement>(null);
  const [showing, setShowing] = useState<MediaStream>();
  const [shutter, setShutter] = useState<'ready' | 'busy' | 'failed'>('ready');

  useEffect(() => {
    if (video.current) video.current.srcObject = stream ?? null;
  }, [stream]);

  const takePhoto = () => {
    if (!video.current) return;
    setShutter('busy');
    photographPage(video.current).then(onPhoto, () => setShutter('failed'));
  };

  return (
    <>
      <div className={classes.stage}>
        <video ref={video} autoPlay muted playsInline onPlaying={() => setShowing(stream)} />
        {problem && (
          <Notice tone="danger" title={problem}>
            <p>Go back to the form to add your CV another way, or ask our staff.</p>
          </Notice>
        )}
        {shutter === 'failed' && (
          <Notice tone="danger" title="That photo did not come out. Please take it again." />
        )}
      </div>
      <div className={classes.controls}>
        {children}
        <Button
          leftSection={<IconCameraRotate aria-hidden />}
          disabled={shutter === 'busy'}
          onClick={onSwitch}
        >
          Switch camera
        </Button>
        <Button
          variant="filled"
          size="xl"
          leftSection={<IconCamera aria-hidden />}
          disabled={!stream || showing !== stream || shutter === 'busy'}
          onClick={takePhoto}
        >
          Take photo
        </Button>
      </div>
    </>
  );
}
