import type { ReactElement } from 'react';
import { TEST_WINDOW } from '../../api/policies/rule-tests';
import type { Recommendation } from '../../api/recommendations/recommendations';
import { investigateLink } from '../../machines/investigate/investigate-page';
import { Details } from '../kit/details';
import { enumToWords, formatNumber } from '../kit/format';
import { Heading, Paragraph, Stack } from '../kit/layout';
import { PanelBody } from '../kit/side-panel';
import { Time } from '../kit/values';
import { subjectDetails } from '../reputation/subject';
import { describeAdvice, recommendationMessages as words } from './messages';
import { TargetLink } from './target-link';

const { labels } = words;

export function RecommendationDetails({
  recommendation,
}: {
  recommendation: Recommendation;
}): ReactElement {
  const { impact, workflow, query } = recommendation;
  const subject =
    recommendation.rule_type === 'reputation_override' ? recommendation.new_rule : undefined;
  return (
    <PanelBody label={words.one}>
      <Stack $gap={6}>
        <Heading>{describeAdvice(recommendation)}</Heading>
        <Paragraph>{words.reasons[subject?.override_type ?? 'rule']}</Paragraph>
        <TargetLink recommendation={recommendation} />
      </Stack>
      {subject && <Details title={words.one} details={subjectDetails(subject)} />}
      <Details
        title={labels.impact}
        details={[
          {
            label: labels.processes,
            value: formatNumber(impact.event_count),
            link: investigateLink({ query, time: { searchWindow: TEST_WINDOW } }),
          },
          { label: labels.devices, value: formatNumber(impact.impacted_devices) },
          { label: labels.adoption, value: enumToWords(impact.org_adoption) },
        ]}
      />
      {workflow.status !== 'NEW' && (
        <Details
          title={labels.decision}
          details={[
            { label: labels.status, value: words.statuses[workflow.status] },
            { label: labels.by, value: workflow.changed_by },
            {
              label: labels.when,
              value: workflow.update_time,
              shown: <Time value={workflow.update_time} />,
            },
            { label: labels.comment, value: workflow.comment },
          ]}
        />
      )}
    </PanelBody>
  );
}
