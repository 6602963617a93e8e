import { createRoot } from 'react-dom/client';
import { Logo } from './shell/logo.tsx';
import { ThemeProvider } from './shell/theme-provider.tsx';
import { Toasts } from './shell/toasts/toasts.tsx';

const root = document.getElementById('root');
if (root) {
  createRoot(root).render(
    <ThemeProvider>
      <Logo />
      <Toasts />
    </ThemeProvider>,
  );
}
