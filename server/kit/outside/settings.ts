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
