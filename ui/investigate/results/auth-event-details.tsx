import type { ReactElement } from 'react';
import type { AuthDescriptions, AuthEvent } from '../../../api/investigate/auth-events';
import { authDescriptionsMachine } from '../../../machines/investigate/details.machine';
import { investigateLink } from '../../../machines/investigate/investigate-page';
import { LinkButton } from '../../kit/buttons';
import { Details, type Detail } from '../../kit/details';
import { revealControls } from '../../kit/format';
import { PanelFooter, PanelTabs } from '../../kit/side-panel';
import { useResource } from '../../kit/use-resource';
import { DeviceDetails, fieldDetail, timeDetail } from '../detail-parts';
import { describeAuthAction } from '../field-words';
import { investigateMessages } from '../messages';
import { AnalyseButton, PanelTitle, RawRow, type RowProps } from './panel-parts';

const { labels, panel } = investigateMessages;

export function AuthEventDetails({ row, refine }: RowProps<AuthEvent>): ReactElement {
  // The codes are shown at once, and their descriptions when they arrive.
  const { data: descriptions } = useResource(authDescriptionsMachine, undefined);
  const meaningOf = (field: keyof AuthDescriptions, code: string | number): string | undefined =>
    Object.entries(descriptions?.[field] ?? {}).find(
      ([known]) => known === String(code).toLowerCase(),
    )?.[1];

  function coded(
    label: string,
    field: keyof AuthDescriptions,
    value: string | number | undefined,
  ): Detail {
    const meaning = value === undefined ? undefined : meaningOf(field, value);
    return { label, field, value, shown: meaning && `${value} · ${meaning}` };
  }

  const summary = (
    <>
      <Details
        title={labels.logon}
        refine={refine}
        details={[
          coded(labels.eventId, 'windows_event_id', row.windows_event_id),
          timeDetail(labels.time, row.device_timestamp),
          coded(labels.logonType, 'auth_logon_type', row.auth_logon_type),
          coded(labels.failure, 'auth_failure_status', row.auth_failure_status),
          coded(labels.cause, 'auth_failure_sub_status', row.auth_failure_sub_status),
          fieldDetail('auth_failed_logon_count', row.auth_failed_logon_count, labels.failures),
          fieldDetail('auth_package', row.auth_package),
          fieldDetail('auth_logon_id', row.auth_logon_id, labels.logonId),
          { label: labels.process, value: row.process_name, field: 'process_name', isCode: true },
        ]}
      />
      <Details
        title={labels.account}
        refine={refine}
        details={[
          fieldDetail('auth_username', row.auth_username, labels.name),
          fieldDetail('auth_domain_name', row.auth_domain_name, labels.domain),
          { ...fieldDetail('auth_user_id', row.auth_user_id, labels.securityId), isCode: true },
        ]}
      />
      <Details
        title={labels.privileges}
        refine={refine}
        details={[...new Set(row.auth_privileges)].map((name) => ({
          ...coded(
            revealControls(name.replace(/^Se|Privilege$/g, '').replace(/\B[A-Z]/g, ' $&')),
            'auth_privileges',
            name,
          ),
          shown: meaningOf('auth_privileges', name),
        }))}
      />
      <Details
        title={labels.source}
        refine={refine}
        details={[
          fieldDetail('auth_remote_device', row.auth_remote_device, labels.device),
          row.auth_remote_ipv6
            ? fieldDetail('auth_remote_ipv6', row.auth_remote_ipv6, labels.address)
            : fieldDetail('auth_remote_ipv4', row.auth_remote_ipv4, labels.address),
          fieldDetail('auth_remote_port', row.auth_remote_port, labels.remotePort),
        ]}
      />
      <DeviceDetails row={row} refine={refine} />
    </>
  );

  return (
    <>
      <PanelTitle
        title={[describeAuthAction(row.auth_event_action ?? ''), row.auth_username]
          .filter(Boolean)
          .join(': ')}
        origin={row.data_origin}
      />
      <PanelTabs tabs={{ [panel.summary]: summary, [panel.record]: <RawRow row={row} /> }} />
      <PanelFooter>
        <AnalyseButton guid={row.process_guid} />
        {row.auth_logon_id && <LinkButton to={sessionLink(row)}>{panel.session}</LinkButton>}
      </PanelFooter>
    </>
  );
}

/** A logon id is unique only on its own device. */
function sessionLink({ auth_logon_id = '', device_name = '' }: AuthEvent): string {
  const criteria = { auth_logon_id: [auth_logon_id], device_name: [device_name] };
  return investigateLink({ resultType: 'auth_events', criteria, time: { searchWindow: 'all' } });
}
