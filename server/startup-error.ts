/** A problem that whoever runs the command can mend. The CLI prints its message, with no stack. */
export class StartupError extends Error {}
