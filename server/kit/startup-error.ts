/** A reason not to start that the operator can fix. It is printed as one line, without a stack. */
export class StartupError extends Error {
  override readonly name = 'StartupError';
}

export function damagedFile(path: string, cause: string): StartupError {
  return new StartupError(
    `${path} is damaged: ${cause}. It was left as it is; restore it from a backup.`,
  );
}

export function hasErrorCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof Error && 'code' in error && codes.includes(String(error.code));
}
