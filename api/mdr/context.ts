// What an operator looks up about an alert, beyond other alerts.
import { z } from 'zod';
import { defineRoute } from '../kit/route';
import { searchInbox } from '../sensors/inbox';
import { readsManaged } from './access';

export const ENVIRONMENT_HEADER = 'X-Environment';

const fileReputation = z.object({
  id: z.string(),
  /** The service is simulated, so it knows only the files of simulated devices. */
  verdict: z.enum(['MALICIOUS', 'SUSPICIOUS', 'BENIGN', 'UNKNOWN']),
  /** How many of its engines flag the file. */
  detections: z.int(),
  engines: z.int(),
});

export type FileReputation = z.output<typeof fileReputation>;

export const lookUpFiles = defineRoute({
  method: 'POST',
  path: '/mdr-service/v1/private/virustotal/files/_bulk',
  summary: 'Ask a simulated third-party service about SHA-256 hashes. Nothing leaves the server',
  access: readsManaged,
  body: z.object({ ids: z.array(z.string()).min(1).max(25) }),
  response: z.object({ simulated: z.literal(true), results: z.array(fileReputation) }),
});

export const searchCustomerInbox = defineRoute({
  method: 'POST',
  path: '/mdr-route/appservices/v5/orgs/{org}/sensor-actions',
  summary: `Search a customer's inbox, in the environment that ${ENVIRONMENT_HEADER} names`,
  access: readsManaged,
  body: searchInbox.body,
  response: searchInbox.response,
});
