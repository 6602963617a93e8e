import { useEffect, useState } from 'react';
import {
  getMyApplication,
  type MyApplication,
} from '../../server/contract/follow-up/applicant-operations.ts';
import { SECOND } from '../../server/contract/time.ts';
import { request } from '../api/request.ts';

/** Loads what a link shows, and looks again for as long as the next step is being chosen. */
export function useMyApplication(token: string) {
  const [application, setApplication] = useState<MyApplication>();
  const [error, setError] = useState<unknown>();
  const isDeciding = application?.screening.standing === 'deciding';
  useEffect(() => {
    if (error) return undefined;
    const load = () => request(getMyApplication, { params: { token } });
    void load().then(setApplication, setError);
    const timer = isDeciding
      ? setInterval(() => void load().then(setApplication, () => {}), 3 * SECOND)
      : undefined;
    return () => clearInterval(timer);
  }, [error, token, isDeciding]);
  return { application, setApplication, error, tryAgain: () => setError(undefined) };
}
