import type { ReactElement } from 'react';
import { ruleMachine } from '../../machines/compliance/details.machine';
import { rulePage } from '../../machines/compliance/pages';
import { LinkButton } from '../kit/buttons';
import { Details } from '../kit/details';
import { Heading, Paragraph } from '../kit/layout';
import { PanelBody, PanelFooter, PanelHeader } from '../kit/side-panel';
import { Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { complianceMessages as words } from './messages';

const { labels } = words;

export function RuleDetails(params: { set_id: string; rule_id: string }): ReactElement {
  return (
    <Loaded resource={useResource(ruleMachine, params)}>
      {(rule) => (
        <>
          <PanelHeader>
            <Heading>{rule.rule_name}</Heading>
          </PanelHeader>
          <PanelBody label={rule.rule_name}>
            <Paragraph>{rule.description}</Paragraph>
            <Details
              title={words.rules.about}
              details={[
                { label: labels.rationale, value: rule.rationale },
                { label: labels.impact, value: rule.impact },
                { label: labels.remedy, value: rule.remediation.steps },
                { label: labels.section, value: rule.section_name },
                { label: labels.level, value: rule.profile.join(', ') },
                {
                  label: labels.systems,
                  value: rule.supported_os_info.map(({ os_name }) => os_name).join(', '),
                },
              ]}
            />
          </PanelBody>
          <PanelFooter>
            <LinkButton to={rulePage(params.set_id, rule.id).path}>{words.tabs.devices}</LinkButton>
          </PanelFooter>
        </>
      )}
    </Loaded>
  );
}
