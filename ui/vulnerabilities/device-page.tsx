import { ArrowSync20Regular } from '@fluentui/react-icons';
import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import { useParams } from 'wouter';
import { deviceAccess } from '../../api/inventory/devices';
import { reassessDevice } from '../../api/vulnerabilities/assets';
import type { DeviceSummary } from '../../api/vulnerabilities/summaries';
import { SEVERITIES } from '../../api/vulnerabilities/vulnerabilities';
import { deviceLink } from '../../machines/inventory/links';
import type { Notification } from '../../machines/kit/services';
import {
  deviceSummaryMachine,
  vulnerabilitySearchMachine,
} from '../../machines/vulnerabilities/lists.machine';
import { assetsPage, devicePage, listLink } from '../../machines/vulnerabilities/pages';
import {
  reassessmentMachine,
  type ReassessmentNews,
} from '../../machines/vulnerabilities/reassessment.machine';
import { useCan } from '../kit/access';
import { ChangeButton, LinkButton } from '../kit/buttons';
import { formatDateTime, formatNumber, revealControls } from '../kit/format';
import { Notice } from '../kit/notice';
import { Page } from '../kit/page';
import { Loaded } from '../kit/states';
import { Tile, Tiles } from '../kit/tiles';
import { useFlow } from '../kit/use-flow';
import { useResource } from '../kit/use-resource';
import { useSearch } from '../kit/use-search';
import { describeError, vulnerabilityMessages } from './messages';
import { SEVERITY_COLORS } from './risk';
import { VulnerabilityList } from './vulnerability-list';

const { device: words, severities, syncStatuses, tabs } = vulnerabilityMessages;

export default function DeviceVulnerabilitiesPage(): ReactElement {
  const { id } = useParams<{ id: string }>();
  return <DeviceVulnerabilities key={id} id={id} />;
}

function DeviceVulnerabilities({ id }: { id: string }): ReactElement {
  const searchPage = devicePage(id);
  const search = useSearch(vulnerabilitySearchMachine, searchPage);
  const summary = useResource(deviceSummaryMachine, id);
  const canOpen = useCan(deviceAccess);
  const { data: device } = summary;
  return (
    <Page
      parent={{ title: tabs.assets, path: assetsPage('assets').path }}
      title={device ? revealControls(device.name) : words.fallbackTitle}
      subtitle={device && `${device.os_info.os_name} · ${describeAssessment(device)}`}
      actions={
        <>
          {canOpen && <LinkButton to={deviceLink(id)}>{words.open}</LinkButton>}
          {device?.monitored && <ReassessButton id={id} />}
        </>
      }
    >
      <Loaded resource={summary}>
        {({ monitored, sync_status, severity_counts }) =>
          monitored ? (
            <>
              {sync_status === 'IN_PROGRESS' && <Notice tone="info">{words.inProgress}</Notice>}
              <Tiles style={{ minHeight: 0 }}>
                {SEVERITIES.map((severity) => (
                  <Tile
                    key={severity}
                    label={severities[severity]}
                    value={formatNumber(
                      severity_counts[severity.toLowerCase() as Lowercase<typeof severity>],
                    )}
                    link={listLink(searchPage, { severity: [severity] })}
                    color={SEVERITY_COLORS[severity]}
                  />
                ))}
              </Tiles>
              <VulnerabilityList search={search} searchPage={searchPage} />
            </>
          ) : (
            <Notice tone="info">{words.notMonitored}</Notice>
          )
        }
      </Loaded>
    </Page>
  );
}

function ReassessButton({ id }: { id: string }): ReactElement {
  const flow = useFlow(reassessmentMachine, { device_id: id, describe });
  const isBusy = useSelector(flow, (state) => !state.matches('idle'));
  return (
    <ChangeButton
      requires={reassessDevice.access}
      appearance="primary"
      icon={<ArrowSync20Regular />}
      disabledFocusable={isBusy}
      onClick={() => flow.send({ type: 'reassessment.requested' })}
    >
      {words.reassess}
    </ChangeButton>
  );
}

function describeAssessment({ last_sync_ts, sync_status }: DeviceSummary): string {
  return last_sync_ts ? words.assessed(formatDateTime(last_sync_ts)) : syncStatuses[sync_status];
}

function describe({ kind, failure }: ReassessmentNews): Notification {
  const cause = failure ? ` ${describeError(failure)}` : '';
  return { message: words.news[kind] + cause, isError: kind === 'failed' };
}
