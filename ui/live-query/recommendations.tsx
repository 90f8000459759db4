import { Radio } from '@fluentui/react-components';
import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { OperatingSystem } from '../../api/inventory/devices';
import type { Recommendation } from '../../api/live-query/reference';
import { fromRecommendation, type QueryValues } from '../../machines/live-query/query-values';
import { recommendationsMachine } from '../../machines/live-query/reference.machine';
import { ChoiceField, choicesOf } from '../kit/choice-field';
import { Muted, Row, Stack } from '../kit/layout';
import { Loaded } from '../kit/states';
import type { Form } from '../kit/use-form';
import { useResource } from '../kit/use-resource';
import { queryMessages } from './messages';

const { panel: words, labels, systems } = queryMessages;

const List = styled.div`
  display: flex;
  flex-direction: column;
  height: 240px;
  overflow-y: auto;
`;

export function Recommendations({ values, change }: Form<QueryValues>): ReactElement {
  const [category, setCategory] = useState<Recommendation['category']>();
  const [system, setSystem] = useState<OperatingSystem>();
  return (
    <Loaded resource={useResource(recommendationsMachine, undefined)}>
      {({ results }) => {
        const matching = (wanted = category, os = system): Recommendation[] =>
          results.filter(
            (one) =>
              (!wanted || one.category === wanted) && (!os || one.supported_platforms.includes(os)),
          );
        const categories = choicesOf(words.categories).map(({ value, label }) => ({
          value,
          label: `${label} (${matching(value).length})`,
        }));
        const platforms = choicesOf(systems).map(({ value, label }) => ({
          value,
          label: `${label} (${matching(category, value).length})`,
        }));
        return (
          <>
            <Row>
              <ChoiceField
                label={words.category}
                choices={[{ value: undefined, label: words.anyCategory }, ...categories]}
                value={category}
                choose={setCategory}
              />
              <ChoiceField
                label={labels.system}
                choices={[{ value: undefined, label: words.anySystem }, ...platforms]}
                value={system}
                choose={setSystem}
              />
            </Row>
            <List role="radiogroup" aria-label={words.recommendations}>
              {matching().map((one) => (
                <Radio
                  key={one.id}
                  name="recommendation"
                  checked={one.id === values.recommendedId}
                  onChange={() => change(fromRecommendation(one))}
                  label={
                    <Stack $gap={0}>
                      {one.title}
                      <Muted>{one.description}</Muted>
                    </Stack>
                  }
                />
              ))}
            </List>
          </>
        );
      }}
    </Loaded>
  );
}
