import { z } from 'zod';
import { integer, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';

export const MAX_LINK_SECONDS = 3600;

export const requestDownloads = defineRoute({
  method: 'POST',
  path: '/ubs/v1/orgs/{org}/file/_download',
  summary: 'Get links to binaries. A recording holds no files, so its hashes are not found',
  access: { scope: 'org', permission: 'ubs.org.file:READ', entitlement: 'threat-hunter' },
  change: 'Requested binaries to download',
  allowedWhenReadOnly: true,
  body: z.object({
    sha256: z.array(z.string()).min(1).max(100),
    expiration_seconds: optional(integer.pipe(z.number().min(1))),
  }),
  response: z.object({
    found: z.array(z.object({ sha256: z.string(), url: z.string() })),
    not_found: z.array(z.string()),
    /** Those that are not SHA-256 hashes. */
    error: z.array(z.string()),
  }),
});

export const downloadBinary = defineRoute({
  method: 'GET',
  path: '/ubs/v1/orgs/{org}/file/_download/{hash}',
  summary: 'Download a binary as a zip file, through a signed link',
  access: { scope: 'public' },
  query: z.object({ expires: z.string().optional(), signature: z.string().optional() }),
  download: true,
});
