import { use, useEffect, useMemo, type ReactNode } from 'react';
import { getIdentity } from '../../../server/contract/identity/operations.ts';
import { shadesOf } from '../../../server/contract/identity/shades.ts';
import { BRAND_STYLE_ID, themeCss } from '../../../server/contract/identity/theme-css.ts';
import { PageDataContext } from '../../shell/page-data.ts';
import { useOperation } from '../use-operation.ts';

/** A desk stays open for days, and a poster that it prints must not have last week's name. */
export function LiveIdentity({ children }: { children: ReactNode }) {
  const served = use(PageDataContext);
  const identity = useOperation(getIdentity).data ?? served.identity;
  const color = identity?.color;

  useEffect(() => {
    const style = document.getElementById(BRAND_STYLE_ID) ?? document.createElement('style');
    Object.assign(style, {
      id: BRAND_STYLE_ID,
      textContent: color ? themeCss(shadesOf(color)) : '',
    });
    if (!style.isConnected) document.head.append(style);
  }, [color]);

  const data = useMemo(() => ({ ...served, identity }), [served, identity]);
  return <PageDataContext value={data}>{children}</PageDataContext>;
}
