import type { Services } from '../kit/services';

export const SIGN_IN_PATH = '/login';

const RETURN_KEY = 'returnURI';

export function leaveForSignIn({ location, sessionStorage }: Services): void {
  if (location.read() === SIGN_IN_PATH) return;
  sessionStorage.write(RETURN_KEY, location.read());
  location.replace(SIGN_IN_PATH);
}

export function returnFromSignIn({ location, sessionStorage }: Services): void {
  const address = sessionStorage.read(RETURN_KEY) ?? '';
  sessionStorage.write(RETURN_KEY, undefined);
  // `//host` and `/\host` would name another site.
  const isOwnPage = /^\/(?![/\\])/.test(address);
  if (location.read() === SIGN_IN_PATH) location.replace(isOwnPage ? address : '/');
}
