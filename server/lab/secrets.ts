// Works on text, so that a body that is cut short or is not valid JSON loses its secrets too.
const REMOVED = '[removed]';

const SECRET_NAME =
  /pass(?:word|code|phrase)|secret|token|api_?key|private_?key|saml|assertion|signature$|^sig$|otp|(?:^|activation|registration|uninstall|company|recovery)_?codes?$/i;

/** A name with its string, number or flat list. A string may lack its end. */
const JSON_MEMBER = /"([\w-]{1,64})"(\s*:\s*)("(?:[^"\\]|\\.)*"?|\d+|\[[^\]{]*\])/g;
const PARAMETER = /([?&#])([\w-]{1,64})=[^&\s"\\]*/g;

export function isSecretName(name: string): boolean {
  return SECRET_NAME.test(name);
}

export function withoutSecrets(text: string): string {
  return text
    .replace(JSON_MEMBER, (member, name: string, colon: string) =>
      isSecretName(name) ? `"${name}"${colon}"${REMOVED}"` : member,
    )
    .replace(PARAMETER, (parameter, mark: string, name: string) =>
      isSecretName(name) ? `${mark}${name}=${REMOVED}` : parameter,
    );
}

/** `pattern` is the route's own path, whose parameters are written `:name`. */
export function pathWithoutSecrets(path: string, pattern: string): string {
  const names = pattern.split('/');
  const isSecret = (name = ''): boolean => name.startsWith(':') && isSecretName(name.slice(1));
  return path
    .split('/')
    .map((segment, index) => (isSecret(names[index]) ? REMOVED : segment))
    .join('/');
}
