import {
  approveCertificates,
  downloadOverrides,
  uploadOverrides,
} from '../../api/reputation/list-files';
import { handle } from '../kit/http/handler';
import { readFile } from '../kit/http/validation';
import { readListFile, writeListFile } from './list-files';
import { addOverride, checkListSize, overrides } from './overrides';

export const listHandlers = [
  handle(uploadOverrides, async ({ upload, http, caller, now, commit }) => {
    const requests = readListFile(await readFile(upload, http.req.header('Content-Type')));
    await commit(
      (records) => {
        for (const request of requests)
          addOverride(records, request, { name: caller.name, source: 'UPLOAD', now });
        checkListSize(records);
      },
      () => ({ detail: `${requests.length} entries` }),
    );
    return { success: true as const, numAdded: requests.length };
  }),

  handle(
    downloadOverrides,
    ({ records }) =>
      new File([writeListFile(records.all(overrides))], 'reputation-lists.csv', {
        type: 'text/csv; charset=utf-8',
      }),
  ),

  handle(approveCertificates, async ({ body, caller, now, commit }) => {
    const certificates = body.certificates.filter(({ signedBy }) => signedBy);
    const results = await commit(
      (records) => {
        const added = certificates.map(({ signedBy, certificateAuthority, description }) =>
          addOverride(
            records,
            {
              override_list: 'WHITE_LIST',
              override_type: 'CERT',
              signed_by: signedBy,
              certificate_authority: certificateAuthority,
              description,
            },
            { name: caller.name, now },
          ),
        );
        checkListSize(records);
        return added;
      },
      () => ({ detail: certificates.map(({ signedBy }) => signedBy).join(', ') }),
    );
    return { success: true as const, results };
  }),
];
