// For the routes that read or change the records of the organisation in their path.
import { requireOrganisation } from '../access/organisations';
import type { Commit } from '../kit/http/handler';
import type { PlatformReader, PlatformWriter, Reader, Writer } from '../kit/store/collection';

interface Named {
  params: { org_key: string };
}

export function recordsOf({ records, params }: Named & { records: PlatformReader }): Reader {
  return records.org(requireOrganisation(records, params.org_key).key);
}

/** The audit entry names the organisation, since it is also written to the caller's own log. */
export async function changeWithin<Result>(
  { params, commit }: Named & { commit: Commit<PlatformWriter> },
  work: (records: Writer) => Result,
): Promise<Result> {
  const { result } = await commit(
    (records) => {
      const { key, name } = requireOrganisation(records, params.org_key);
      return { name, result: work(records.org(key)) };
    },
    ({ name }) => ({ detail: name }),
  );
  return result;
}
