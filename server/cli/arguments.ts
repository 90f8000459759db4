import { parseArgs, type ParseArgsConfig } from 'node:util';
import { DEFAULT_REQUESTS_PER_MINUTE } from '../kit/http/rate-limit';
import { StartupError } from '../kit/startup-error';

export const DEFAULT_FOLDER = './parapet-data';

export const HELP = `Usage:
  parapet serve [options]           Serve the console and its API
  parapet import [options] PATH...  Import logs and Sigma rules, through the running server if there is one
  parapet backup [--data DIR] FILE  Write a data folder to a .tar.gz file, whether it is being served or not
  parapet restore [--data DIR] FILE Unpack a backup into a new data folder
  parapet copy-telemetry [--data DIR] --opensearch URL
                                    Copy a stopped folder's telemetry to a cluster, and use that from now on

Options of serve:
  --port N             Port to listen on (4780); 0 picks a free one
  --host ADDRESS       Address to listen on (127.0.0.1)
  --data DIR           Data folder (${DEFAULT_FOLDER})
  --sample NAME        What a new folder starts with: demo, large or none (demo)
  --seed N             Seed of that sample (1)
  --token SECRET/ID    A new folder's top-level API token (random)
  --time TIME          What a new folder's clock shows, such as 2030-01-15T12:00:00Z; implies --lab
  --fixture FILE       Devices, processes and alerts to add to a new folder, as JSON
  --lab, --no-lab      Offer the operator faults, the clock, scenarios and snapshots (with a sample on loopback)
  --ci                 For test suites: a free port, a temporary folder, HTTPS, the lab, no simulated
                       waits, no background activity, and one line of JSON when ready
  --no-tls             With --ci, serve plain HTTP
  --opensearch URL     Keep telemetry in this cluster, not in DIR
  --read-only          Refuse every change
  --rate-limit N       Requests a minute for each key or user (${DEFAULT_REQUESTS_PER_MINUTE})
  --no-background      Keep the fleet still: no check-ins, new telemetry or automatic settings
  --tls                Serve HTTPS with a self-signed certificate, kept in DIR/tls
  --tls-cert FILE      Serve HTTPS with this certificate, and
  --tls-key FILE       this key
  --allowed-host NAME  Also answer to this host name, and put it in the certificate; repeatable

Environment of serve. Without it, mail goes to DIR/outbox and forwarded data to DIR/buckets:
  PARAPET_PUBLIC_URL     The console's address, for links in mail and forwarded alerts
  PARAPET_SMTP_URL       smtp://USER:PASSWORD@HOST:PORT, with PARAPET_MAIL_FROM
  PARAPET_S3_URL         An S3-compatible endpoint, with PARAPET_S3_ACCESS_KEY_ID,
                         PARAPET_S3_SECRET_ACCESS_KEY and PARAPET_S3_REGION (us-east-1)
  PARAPET_AZURE_SAS_URL  A Blob service's address with its shared access signature

Environment of --opensearch:
  PARAPET_OPENSEARCH_USERNAME, PARAPET_OPENSEARCH_PASSWORD
  PARAPET_OPENSEARCH_CA  The file of the authority that signed the cluster's certificate

Options of import:
  --data DIR           Data folder (${DEFAULT_FOLDER})
  --opensearch URL     The folder's cluster, if it has one and is not being served
  --shift-to-now       Move the logs in time so that they end now
  --watchlist NAME     The watchlist for Sigma rules, which are .yml files (Sigma rules)

  --help, --version
`;

export function readArguments<const Config extends ParseArgsConfig>(
  config: Config,
): ReturnType<typeof parseArgs<Config>> {
  try {
    return parseArgs(config);
  } catch (error) {
    const [cause] = error instanceof Error ? error.message.split(/\.\s/) : [];
    throw new StartupError(`${cause}. See parapet --help.`);
  }
}

export function readWholeNumber(option: string, text: string, max: number): number {
  if (/^\d+$/.test(text) && Number(text) <= max) return Number(text);
  throw new StartupError(`--${option} takes a whole number up to ${max}, not "${text}".`);
}
