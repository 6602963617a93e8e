// What the start screen can be drawn without. It is most of the kiosk's code.
export { DemoCard } from '../app/demo/demo-card.tsx';
export { Toasts } from '../app/shell/toasts/toasts.tsx';
export { IdleReset } from './idle/idle-reset.tsx';
export { SetupScreen } from './setup/setup-screen.tsx';
export { TaskScreens } from './visit/task-screens.tsx';
