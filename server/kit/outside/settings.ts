// Where data may leave to. Only the operator sets this, and without it nothing leaves the machine.
import { StartupError } from '../startup-error';

export interface OutsideSettings {
  /** The console's address, for the links in mail and in forwarded alerts. */
  publicUrl?: string;
  smtpUrl?: string;
  mailFrom?: string;
  s3?: { url: string; region: string; accessKeyId: string; secretAccessKey: string };
  /** The Blob service's address, with a shared access signature as its query. */
  azureSasUrl?: string;
}

export interface OpenSearchSettings {
  url: string;
  credentials?: { username: string; password: string };
  /** The authority that signed the cluster's certificate, if the system does not trust it. */
  caPath?: string;
}

export function readOpenSearchSettings(
  url: string | undefined,
  environment: NodeJS.ProcessEnv,
): OpenSearchSettings | undefined {
  if (url === undefined) return undefined;
  if (!/^https?:\/\/[^@]+$/.test(url) || !URL.canParse(url)) {
    throw new StartupError(
      '--opensearch takes an http:// or https:// address. Put its user in PARAPET_OPENSEARCH_USERNAME and PARAPET_OPENSEARCH_PASSWORD.',
    );
  }
  const { PARAPET_OPENSEARCH_USERNAME: username, PARAPET_OPENSEARCH_PASSWORD: password = '' } =
    environment;
  return {
    url,
    credentials: username ? { username, password } : undefined,
    caPath: environment.PARAPET_OPENSEARCH_CA,
  };
}

export const DEFAULT_PUBLIC_URL = 'http://127.0.0.1:4780';

/** From the environment and not from options, which other users of the machine can read. */
export function readOutsideSettings(environment: NodeJS.ProcessEnv): OutsideSettings {
  const urlIn = (name: string, scheme = 'http'): string | undefined => {
    const url = environment[name];
    if (!url || (URL.canParse(url) && new RegExp(`^${scheme}s?://`).test(url)))
      return url || undefined;
    throw new StartupError(`${name} must be a ${scheme}:// or ${scheme}s:// address.`);
  };
  const required = (name: string): string => {
    const value = environment[name];
    if (!value) throw new StartupError(`PARAPET_S3_URL also needs ${name}.`);
    return value;
  };
  const url = urlIn('PARAPET_S3_URL');
  return {
    publicUrl: urlIn('PARAPET_PUBLIC_URL'),
    smtpUrl: urlIn('PARAPET_SMTP_URL', 'smtp'),
    mailFrom: environment.PARAPET_MAIL_FROM,
    azureSasUrl: urlIn('PARAPET_AZURE_SAS_URL'),
    s3:
      url === undefined
        ? undefined
        : {
            url,
            region: environment.PARAPET_S3_REGION ?? 'us-east-1',
            accessKeyId: required('PARAPET_S3_ACCESS_KEY_ID'),
            secretAccessKey: required('PARAPET_S3_SECRET_ACCESS_KEY'),
          },
  };
}
