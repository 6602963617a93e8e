import { BUILT_IN_COLORS, providerOf } from '../../../server/contract/identity/built-in.ts';
import type { Identity } from '../../../server/contract/identity/identity.ts';
import { shadesOf } from '../../../server/contract/identity/shades.ts';
import { asVariables } from '../../../server/contract/identity/theme-css.ts';
import { EmployerContext, Logo } from '../../shell/logo.tsx';
import classes from './identity.module.css';

/** The page around the preview may be in the saved colour, so it cannot lend those of `tokens.css`. */
const AS_IT_COMES = {
  both: BUILT_IN_COLORS,
  light: { page: '#fbf8f1', text: '#0f2823', action: '#11493f', 'on-action': '#fff' },
  dark: { page: '#0a1916', text: '#f3f0e6', action: '#ffc845', 'on-action': '#0f2823' },
};

export function Preview(identity: Pick<Identity, 'name' | 'logo' | 'color' | 'provider'>) {
  const shades = identity.color ? shadesOf(identity.color) : AS_IT_COMES;
  return (
    <figure className={classes.preview} aria-label="Preview">
      <EmployerContext value={identity}>
        {(['light', 'dark'] as const).map((theme) => (
          <div key={theme} style={asVariables({ ...shades.both, ...shades[theme] })}>
            <Logo size={30} />
            <p className={classes.headline}>Your next job starts here.</p>
            <span className={classes.action}>Apply now</span>
            <p className={classes.foot}>Powered by {providerOf(identity)}</p>
          </div>
        ))}
      </EmployerContext>
    </figure>
  );
}
