import { Link } from 'react-router-dom';
import { providerOf } from '../../../server/contract/identity/built-in.ts';
import { IMPRINT_PATH } from '../../../server/contract/paths.ts';
import { useMessages } from '../../language/messages.ts';
import { Logo } from '../logo.tsx';
import { useIdentity } from '../use-identity.ts';
import classes from './footer.module.css';
import { InstallButton } from './install-button.tsx';

export function Footer() {
  const { footer, tagline } = useMessages().shell;
  const identity = useIdentity();
  return (
    <footer className={`on-pine ${classes.footer}`}>
      <div className={`container ${classes.row}`}>
        <div>
          <Logo />
          <p className={classes.tagline}>{tagline}</p>
        </div>
        <InstallButton />
      </div>
      <div className={`container ${classes.row} ${classes.smallPrint}`}>
        <p>{footer.poweredBy({ provider: providerOf(identity) })}</p>
        <nav aria-label={footer.label}>
          <Link to="/privacy">{footer.privacy}</Link>
          {identity.imprint && <Link to={IMPRINT_PATH}>{footer.imprint}</Link>}
          {/* Plain links: each is a page of its own, outside the site's layout. */}
          <a href="/kiosk">{footer.kiosk}</a>
          <a href="/desk">{footer.desk}</a>
        </nav>
      </div>
    </footer>
  );
}
