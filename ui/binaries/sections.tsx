// The parts of a binary's page and of its side panel. Each loads and fails by itself.
import { Link, Spinner, tokens } from '@fluentui/react-components';
import { useContext, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { BinaryMetadata, BinarySighting } from '../../api/binaries/binaries';
import {
  binaryDevicesMachine,
  prevalenceMachine,
  prevalenceOf,
  prevalenceSourceFor,
} from '../../machines/binaries/lookups.machine';
import {
  binaryAlertsMachine,
  deviceSummaryMachine,
  LEAST_ALERT_SEVERITY,
  pathSummaryMachine,
  reputationMachine,
} from '../../machines/binaries/summaries.machine';
import { processesWith } from '../../machines/investigate/investigate-page';
import { deviceLink } from '../../machines/inventory/links';
import { treeLink } from '../../machines/investigate/links';
import { timeDetail } from '../investigate/detail-parts';
import { describeReputation, describeSystem } from '../investigate/field-words';
import { AlertList } from '../investigate/findings';
import { LongList } from '../investigate/long-list';
import { AccessContext } from '../kit/access';
import { Details, type Detail } from '../kit/details';
import { formatDateTime, formatNumber, revealControls } from '../kit/format';
import { Eyebrow, Muted, Row, TextLink, Truncated } from '../kit/layout';
import { LookedUp, useLookup } from '../kit/lookup';
import { kitMessages } from '../kit/messages';
import { SimpleTable } from '../kit/simple-table';
import { Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { Reported, Time } from '../kit/values';
import { binaryMessages as words } from './messages';
import { signatureDetails } from './signatures';

const { labels } = words;

const Path = styled(TextLink)`
  font-family: ${tokens.fontFamilyMonospace};
  font-size: ${tokens.fontSizeBase200};
  overflow-wrap: anywhere;
`;

function reputationDetail(reputation: string | null | undefined): Detail {
  if (reputation === null) return { label: labels.reputation, value: words.noReputation };
  return {
    label: labels.reputation,
    value: reputation,
    shown: reputation && describeReputation(reputation),
  };
}

export function FileDetails({ metadata }: { metadata: BinaryMetadata }): ReactElement {
  const { sha256, file_size: size, os_type: system, architecture } = metadata;
  const { data: known } = useResource(reputationMachine, sha256);
  return (
    <Details
      title={labels.file}
      details={[
        { label: labels.sha256, value: sha256, isCode: true },
        { label: labels.md5, value: metadata.md5 ?? undefined, isCode: true },
        reputationDetail(known && known.reputation),
        { label: labels.originalName, value: metadata.original_filename ?? undefined },
        { label: labels.internalName, value: metadata.internal_name ?? undefined },
        { label: labels.description, value: metadata.file_description ?? undefined },
        { label: labels.company, value: metadata.company_name ?? undefined },
        { label: labels.product, value: metadata.product_name ?? undefined },
        { label: labels.version, value: metadata.file_version ?? undefined },
        { label: labels.size, value: size ?? undefined, shown: size !== null && words.size(size) },
        {
          label: labels.system,
          value: system ? [describeSystem(system), ...architecture].join(', ') : undefined,
        },
      ]}
    />
  );
}

export function SightingDetails({ sighting }: { sighting: BinarySighting }): ReactElement {
  return (
    <>
      <Details
        title={labels.file}
        details={[
          { label: labels.sha256, value: sighting.sha256, isCode: true },
          reputationDetail(sighting.reputation),
          { label: labels.devices, value: words.deviceCount(sighting.num_devices) },
          timeDetail(labels.firstSeen, sighting.first_seen_timestamp),
          timeDetail(labels.lastSeen, sighting.last_seen_timestamp),
        ]}
      />
      {sighting.signature && (
        <Details
          title={words.signature.title}
          details={signatureDetails(sighting.signature, 'APPSERVICES')}
        />
      )}
    </>
  );
}

function deviceDetail(label: string, id: number | null, name: string | null): Detail {
  return { label, value: name ?? undefined, link: id === null ? undefined : deviceLink(id) };
}

export function DeviceSummary({ hash }: { hash: string }): ReactElement {
  const prevalence = usePrevalence(hash);
  return (
    <Loaded resource={useResource(deviceSummaryMachine, hash)}>
      {(summary) => (
        <Details
          title={labels.devices}
          details={[
            prevalence,
            { label: labels.allTime, value: words.deviceCount(summary.num_devices) },
            timeDetail(labels.firstSeen, summary.first_seen_device_timestamp),
            deviceDetail(
              labels.firstDevice,
              summary.first_seen_device_id,
              summary.first_seen_device_name,
            ),
            timeDetail(labels.lastSeen, summary.last_seen_device_timestamp),
            deviceDetail(
              labels.lastDevice,
              summary.last_seen_device_id,
              summary.last_seen_device_name,
            ),
          ]}
        />
      )}
    </Loaded>
  );
}

export function usePrevalence(hash: string): Detail {
  const source = prevalenceSourceFor(useContext(AccessContext).rights);
  const lookup = useLookup(prevalenceMachine, { hash, source });
  const count = prevalenceOf(lookup);
  const text = count === undefined ? undefined : words.prevalence(count, source);
  const trouble = lookup.hasTimedOut ? words.uncounted : lookup.failure && words.countFailed;
  const shown = (
    <Row $wrap>
      {text}
      {trouble && (
        <Muted>
          {trouble}{' '}
          <Link as="button" type="button" onClick={lookup.retry}>
            {kitMessages.retry}
          </Link>
        </Muted>
      )}
      {!text && !trouble && <Spinner size="extra-tiny" aria-label={kitMessages.loading} />}
    </Row>
  );
  return { label: labels.prevalence, value: text ?? kitMessages.unknown, shown };
}

export function PathSummary({ hash }: { hash: string }): ReactElement {
  return (
    <Loaded resource={useResource(pathSummaryMachine, hash)}>
      {({ file_paths: paths, file_path_count: total }) => (
        <>
          <Eyebrow>{labels.paths}</Eyebrow>
          <SimpleTable aria-label={labels.paths}>
            <thead>
              <tr>
                <th scope="col">{labels.path}</th>
                <th scope="col" data-number>
                  {labels.runs}
                </th>
                <th scope="col">{labels.firstSeen}</th>
              </tr>
            </thead>
            <tbody>
              {paths.map(({ file_path: path, count, first_seen_timestamp }) => (
                <tr key={path}>
                  <td>
                    <Path href={processesWith('process_name', path)}>{revealControls(path)}</Path>
                  </td>
                  <td data-number>{formatNumber(count)}</td>
                  <td style={{ whiteSpace: 'nowrap' }}>{formatDateTime(first_seen_timestamp)}</td>
                </tr>
              ))}
            </tbody>
          </SimpleTable>
          {paths.length < total && <Muted>{words.somePaths(paths.length, total)}</Muted>}
        </>
      )}
    </Loaded>
  );
}

export function BinaryAlerts({ hash }: { hash: string }): ReactElement {
  return (
    <Loaded resource={useResource(binaryAlertsMachine, hash)}>
      {({ results, num_found }) => (
        <>
          <Muted>{words.alertCount(num_found, LEAST_ALERT_SEVERITY)}</Muted>
          {num_found > 0 && <AlertList alerts={results} />}
        </>
      )}
    </Loaded>
  );
}

export function BinaryDevices({ hash }: { hash: string }): ReactElement {
  return (
    <LookedUp lookup={useLookup(binaryDevicesMachine, hash)}>
      {({ results, num_found }) => (
        <>
          <Muted>{words.deviceCount(num_found)}</Muted>
          <LongList label={labels.devices} items={results}>
            {({ device_id = 0, device_name, process_guid, process_username, device_timestamp }) => (
              <>
                <Truncated>
                  <TextLink href={deviceLink(device_id)}>
                    <Reported value={device_name} />
                  </TextLink>
                </Truncated>
                <Row>
                  <Muted>
                    <TextLink href={treeLink(process_guid)}>
                      <Time value={device_timestamp} />
                    </TextLink>
                  </Muted>
                  <Muted>
                    <Reported value={process_username?.[0]} />
                  </Muted>
                </Row>
              </>
            )}
          </LongList>
        </>
      )}
    </LookedUp>
  );
}
