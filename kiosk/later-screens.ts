// What the start screen can be drawn without. It is most of the kiosk's code.
export { queryClient } from '../app/api/query-client.ts';
export { Toasts } from '../app/shell/toasts/toasts.tsx';
export { endDeskSession } from './device/end-desk-session.ts';
export { IdleReset } from './idle/idle-reset.tsx';
export { keepCheckingIn } from './pairing/check-in.ts';
export { SetupScreen } from './setup/setup-screen.tsx';
export { StartDemo } from './visit/start-demo.tsx';
export { TaskScreens } from './visit/task-screens.tsx';
