/** `pathname` is the page at the time of the error, which decides how much may be reported. */
export type Reporter = (error: unknown, pathname: string) => void;

const MAX_WAITING = 20;

const waiting: Parameters<Reporter>[] = [];
let deliver: Reporter | undefined;

/** Hands an error to the reporter, or keeps it until the reporter has loaded. */
export function captureError(error: unknown): void {
  if (deliver) deliver(error, location.pathname);
  else if (waiting.length < MAX_WAITING) waiting.push([error, location.pathname]);
}

export function deliverErrorsTo(reporter: Reporter): void {
  deliver = reporter;
  for (const report of waiting.splice(0)) reporter(...report);
}
