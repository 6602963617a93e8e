const MAX_WAITING = 20;

const waiting: unknown[] = [];
let deliver: ((error: unknown) => void) | undefined;

/** Hands an error to the reporter, or keeps it until the reporter has loaded. */
export function captureError(error: unknown): void {
  if (deliver) deliver(error);
  else if (waiting.length < MAX_WAITING) waiting.push(error);
}

export function deliverErrorsTo(reporter: (error: unknown) => void): void {
  deliver = reporter;
  for (const error of waiting.splice(0)) reporter(error);
}
