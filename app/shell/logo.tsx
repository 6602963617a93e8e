import { createContext, use } from 'react';
import type { Employer } from '../../server/contract/identity/logo.ts';
import classes from './logo.module.css';
import { useIdentity } from './use-identity.ts';

const LONG_NAME = 14;
const WIDEST_MARK = 2.5;

/** Puts another name and logo in the place of the owner's, as an event may. */
export const EmployerContext = createContext<Employer | undefined>(undefined);

function useShown(): Employer {
  const owner = useIdentity();
  return use(EmployerContext) ?? owner;
}

/** The logo, or else a bell with a voice in it. `public/icons/icon.svg` is the same bell. */
export function LogoMark({ size = 36 }: { size?: number }) {
  const { logo } = useShown();
  if (logo) {
    const { src, width, height } = logo;
    const clipPath = `inset(0 round ${Math.min(width, height) / 5}px)`;
    const across = size * Math.min(width / height, WIDEST_MARK);
    return (
      <svg width={across} height={size} viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
        <image href={src} width={width} height={height} style={{ clipPath }} />
      </svg>
    );
  }
  return (
    <svg width={size} height={size} viewBox="0 0 64 64" aria-hidden="true">
      <rect width="64" height="64" rx="18" fill="var(--brass)" />
      <path
        d="M32 10a3 3 0 0 1 3 3v.8c6.5 1.4 11 7 11 14.2v6c0 2.6 1.3 4.6 3.3 6.6 1.6 1.7.5 4.4-1.9 4.4H16.6c-2.4 0-3.5-2.7-1.9-4.4 2-2 3.3-4 3.3-6.6v-6c0-7.2 4.5-12.8 11-14.2V13a3 3 0 0 1 3-3ZM26 48h12a6 6 0 0 1-12 0Z"
        fill="var(--pine)"
      />
      <path
        d="M25.5 29v5M32 24v15M38.5 27.5v8"
        stroke="var(--brass)"
        strokeWidth="3.4"
        strokeLinecap="round"
      />
    </svg>
  );
}

/** The mark with the name beside it; `size` is the mark's, in pixels. */
export function Logo({ size = 36 }: { size?: number }) {
  const { name } = useShown();
  return (
    <span className={classes.logo} style={{ fontSize: size * 0.68 }}>
      <LogoMark size={size} />
      <bdi data-long={name.length > LONG_NAME || undefined}>{name}</bdi>
    </span>
  );
}
