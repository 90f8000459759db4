import type { ReactElement } from 'react';
import { isDetectorId, type Observation } from '../../../api/investigate/observations';
import { detectorMachine } from '../../../machines/investigate/details.machine';
import { triageLink } from '../../../machines/investigate/links';
import { LinkButton } from '../../kit/buttons';
import { Details } from '../../kit/details';
import { Paragraph } from '../../kit/layout';
import { PanelFooter, PanelTabs } from '../../kit/side-panel';
import { Loaded } from '../../kit/states';
import { useResource } from '../../kit/use-resource';
import { fieldDetail, timeDetail } from '../detail-parts';
import { subjectOf, titleOf } from '../event-words';
import { investigateMessages } from '../messages';
import { ProcessSummary } from '../process-summary';
import { AnalyseButton, PanelTitle, RawRow, type RowProps } from './panel-parts';

const { labels, panel, detector: words } = investigateMessages;

export function ObservationDetails({ row, refine }: RowProps<Observation>): ReactElement {
  const { rule_id: ruleId = '', alert_id: [alertId] = [] } = row;
  const summary = (
    <>
      <Details
        title={labels.observation}
        refine={refine}
        details={[
          fieldDetail('observation_type', row.observation_type),
          timeDetail(labels.time, row.device_timestamp),
          { label: titleOf(row), value: subjectOf(row), isCode: true },
          fieldDetail('attack_tactic', row.attack_tactic),
          fieldDetail('attack_technique', row.attack_technique),
          fieldDetail('sensor_action', row.sensor_action),
        ]}
      />
      {isDetectorId(ruleId) && <Detector key={ruleId} id={ruleId} />}
      <ProcessSummary process={row} refine={refine} />
    </>
  );
  return (
    <>
      <PanelTitle
        title={row.observation_description ?? labels.observation}
        origin={row.data_origin}
      />
      <PanelTabs tabs={{ [panel.summary]: summary, [panel.record]: <RawRow row={row} /> }} />
      <PanelFooter>
        <AnalyseButton guid={row.process_guid} />
        {alertId && <LinkButton to={triageLink(alertId)}>{panel.triage}</LinkButton>}
      </PanelFooter>
    </>
  );
}

function Detector({ id }: { id: string }): ReactElement {
  return (
    <Loaded resource={useResource(detectorMachine, id)}>
      {(detector) => (
        <Details
          title={words.title}
          details={[
            { label: words.goal, value: detector.detector_goal },
            { label: words.falsePositives, value: detector.false_positives },
            { label: words.falseNegatives, value: detector.false_negatives },
            { label: words.query, value: detector.query, isCode: true },
          ]}
        >
          <Paragraph>{detector.detector_abstract}</Paragraph>
        </Details>
      )}
    </Loaded>
  );
}
