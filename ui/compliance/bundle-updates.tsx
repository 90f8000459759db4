import { Button } from '@fluentui/react-components';
import { lazy, Suspense, useState, type ReactElement } from 'react';
import type { BundleUpdate } from '../../api/compliance/bundles';
import { bundleUpdatesMachine } from '../../machines/compliance/details.machine';
import { formatDate } from '../kit/format';
import { FailureNotice, Notice } from '../kit/notice';
import { useResource } from '../kit/use-resource';
import { complianceMessages } from './messages';

const UpdateDialog = lazy(() => import('./update-dialog'));

const { updates: words } = complianceMessages;

export function BundleUpdates(): ReactElement {
  const { data, failure } = useResource(bundleUpdatesMachine, undefined);
  const [reviewed, review] = useState<BundleUpdate>();
  return (
    <>
      {failure && <FailureNotice failure={failure} />}
      {data?.results.map((update) => (
        <Notice
          key={update.bundle_id}
          tone="info"
          actions={
            <Button size="small" onClick={() => review(update)}>
              {words.review}
            </Button>
          }
        >
          {words.notice(update.bundle_name, update.new_version, formatDate(update.release_time))}
        </Notice>
      ))}
      <Suspense>
        {reviewed && <UpdateDialog update={reviewed} close={() => review(undefined)} />}
      </Suspense>
    </>
  );
}
