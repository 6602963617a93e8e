import { Toasts } from './toasts/toasts.tsx';

export function Notices() {
  return null;
}

export function Overlays() {
  return <Toasts />;
}
