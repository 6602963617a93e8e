import { useDocumentVisibility } from '@mantine/hooks';
import { useEffect, useState } from 'react';
import {
  closeCamera,
  describeCameraFailure,
  openCamera,
  type Detail,
  type Facing,
} from './open-camera.ts';

interface CameraState {
  stream?: MediaStream;
  problem?: string;
}

/** Holds the camera while mounted and visible: a tablet ends the stream of a hidden page. */
export function useCamera(facing: Facing, detail: Detail): CameraState {
  const [state, setState] = useState<CameraState>({});
  const visible = useDocumentVisibility() === 'visible';

  useEffect(() => {
    if (!visible) return undefined;
    let wanted = true;
    const opening = openCamera(facing, detail);
    opening.then(
      (stream) => wanted && setState({ stream }),
      (error: unknown) => wanted && setState({ problem: describeCameraFailure(error) }),
    );
    return () => {
      wanted = false;
      setState({});
      void Promise.allSettled([opening.then(closeCamera)]);
    };
  }, [facing, detail, visible]);

  return state;
}
