import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import type { TreeNode } from '../../../api/investigate/process-tree';
import type { Process } from '../../../api/investigate/processes';
import { nodeDetailsMachine } from '../../../machines/investigate/details.machine';
import { processesWith } from '../../../machines/investigate/investigate-page';
import { treeLink } from '../../../machines/investigate/links';
import DeviceActions from '../../inventory/device-actions';
import { LiveResponseLink } from '../../live-response/live-response-link';
import { LinkButton } from '../../kit/buttons';
import { Details } from '../../kit/details';
import { Surface } from '../../kit/layout';
import { LookedUp, useLookup } from '../../kit/lookup';
import { Notice } from '../../kit/notice';
import { PanelFooter, PanelTabs } from '../../kit/side-panel';
import HashActions from '../../sensors/hash-actions';
import KillProcessButton from '../../sensors/kill-process-button';
import { TraceButton } from '../../threat-tracer/trace-button';
import { investigateMessages } from '../messages';
import { ProcessSummary } from '../process-summary';
import { nameOf, PanelTitle, RawRow } from '../results/panel-parts';

const { analysis: words, panel, labels } = investigateMessages;

const VALUES_SHOWN = 20;

const REACH = [
  ['netconn_domain', words.reach.domains],
  ['filemod_name', labels.fileChanges],
  ['regmod_name', labels.registryChanges],
  ['crossproc_name', words.reach.opened],
] as const;

const Card = styled(Surface)`
  display: flex;
  flex: none;
  flex-direction: column;
  width: 420px;
  overflow: hidden;
`;

/** The tree's own answer is shown at once. The other tabs wait for the detail job. */
export function NodeDetails({ node, isHome }: { node: TreeNode; isHome: boolean }): ReactElement {
  const guid = node.process_guid;
  const inferred = <Notice tone="info">{words.inferred}</Notice>;
  const detailed = (view: (process: Process) => ReactNode): ReactNode =>
    node.inferred ? (
      inferred
    ) : (
      <Detailed key={guid} node={node}>
        {view}
      </Detailed>
    );
  return (
    <Card as="section" aria-label={words.details}>
      <PanelTitle title={nameOf(node)} origin={node.data_origin} />
      <PanelTabs
        tabs={{
          [panel.summary]: (
            <>
              {node.inferred && inferred}
              <ProcessSummary process={node} />
            </>
          ),
          [labels.activity]: detailed((process) => <Reach process={process} />),
          [panel.record]: detailed((process) => <RawRow row={process} />),
        }}
      />
      <PanelFooter $wrap>
        {!isHome && (
          <LinkButton size="small" to={treeLink(guid)}>
            {words.centre}
          </LinkButton>
        )}
        <TraceButton
          size="small"
          seed={{ type: 'PROCESS', entity_id: guid }}
          name={[nameOf(node), node.device_name]}
        />
        <NodeActions key={guid} node={node} />
      </PanelFooter>
    </Card>
  );
}

/** A recording has no sensor behind it, so there is nothing to act on. */
function NodeActions({ node }: { node: TreeNode }): ReactNode {
  const { device_id: deviceId, process_sha256: hash, process_guid: guid } = node;
  if (deviceId === undefined || node.data_origin !== 'SIMULATED') return null;
  return (
    <>
      <DeviceActions size="small" deviceIds={[deviceId]} />
      <LiveResponseLink size="small" deviceId={deviceId} />
      {!node.process_terminated && (
        <KillProcessButton
          size="small"
          deviceId={deviceId}
          name={nameOf(node)}
          guid={guid}
          pid={node.process_pid?.[0]}
        />
      )}
      {hash && <HashActions size="small" sha256={hash} deviceIds={[deviceId]} />}
    </>
  );
}

function Detailed({
  node,
  children,
}: {
  node: TreeNode;
  children: (process: Process) => ReactNode;
}): ReactElement {
  return (
    <LookedUp lookup={useLookup(nodeDetailsMachine, node.process_guid)}>
      {({ results: [process = node] }) => children(process)}
    </LookedUp>
  );
}

/** What the process touched. Each value leads to every other process that touched it too. */
function Reach({ process }: { process: Process }): ReactElement {
  return (
    <>
      <Details
        title={labels.activity}
        details={[
          { label: labels.children, value: process.childproc_count },
          { label: labels.connections, value: process.netconn_count },
          { label: labels.fileChanges, value: process.filemod_count },
          { label: labels.registryChanges, value: process.regmod_count },
          { label: words.reach.modules, value: process.modload_count },
        ]}
      />
      {REACH.map(([field, title]) => {
        const values = process[field] ?? [];
        return (
          <Details
            key={field}
            title={values.length > VALUES_SHOWN ? words.reach.some(title, VALUES_SHOWN) : title}
            details={values.slice(0, VALUES_SHOWN).map((value, index) => ({
              label: String(index + 1),
              value,
              isCode: true,
              link: processesWith(field, value),
            }))}
          />
        );
      })}
    </>
  );
}
