import { use } from 'react';
import { BUILT_IN_IDENTITY } from '../../server/contract/identity/built-in.ts';
import { PageDataContext } from './page-data.ts';

export const useIdentity = () => use(PageDataContext).identity ?? BUILT_IN_IDENTITY;
