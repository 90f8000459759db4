import { Button, Checkbox, tokens } from '@fluentui/react-components';
import { SubtractCircle16Regular } from '@fluentui/react-icons';
import { useState, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Facet } from '../../api/kit/search';
import type { FieldValues, Refinement } from '../../machines/kit/search-definition';
import { IconButton } from './buttons';
import { labelOf, valueLabelOf, type FieldWords } from './field-words';
import { formatNumber, revealControls } from './format';
import { Eyebrow, Muted, PlainList, Stack } from './layout';
import { kitMessages } from './messages';

const VALUES_SHOWN = 5;

const { facets: words } = kitMessages;

const Panel = styled.aside`
  display: flex;
  flex: none;
  flex-direction: column;
  gap: 16px;
  width: clamp(228px, 15vw, 320px);
  padding-top: 4px;
  overflow-y: auto;
`;

const Value = styled.li`
  position: relative;
  display: flex;
  align-items: center;
  gap: 4px;
  height: 26px;
  padding-right: 6px;
  border-radius: ${tokens.borderRadiusMedium};

  .fui-Checkbox {
    flex: 1;
    min-width: 0;
    max-width: none;
  }

  .fui-Checkbox__indicator {
    margin: 5px 6px 5px 4px;
  }

  label {
    padding: 5px 0;
    overflow: hidden;
    color: ${tokens.colorNeutralForeground1};
    font-size: 13px;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  button {
    position: absolute;
    right: 0;
    background: ${tokens.colorNeutralBackground1};
    opacity: 0;
  }

  &:hover button,
  button:focus-visible {
    opacity: 1;
  }
`;

const More = styled(Button)`
  align-self: flex-start;
  padding-left: 4px;
  color: ${tokens.colorBrandForegroundLink};
`;

interface FacetProps {
  criteria: FieldValues;
  fieldWords: FieldWords;
  refine: (refinement: Refinement) => void;
}

interface FacetPanelProps extends FacetProps {
  facets: Facet[] | undefined;
  /** Shown above the facets while they are loading, or have failed. */
  status?: ReactNode;
}

export function FacetPanel({ facets = [], status, ...props }: FacetPanelProps): ReactElement {
  return (
    <Panel aria-label={words.label}>
      {status}
      {facets.map((facet) => (
        <FacetGroup key={facet.field} facet={facet} {...props} />
      ))}
    </Panel>
  );
}

export function FacetFailure({ retry }: { retry: () => void }): ReactElement {
  return (
    <Stack $gap={4} role="alert">
      <Muted>{words.failed}</Muted>
      <Button size="small" onClick={retry}>
        {kitMessages.retry}
      </Button>
    </Stack>
  );
}

function FacetGroup({
  facet,
  criteria,
  fieldWords,
  refine,
}: FacetProps & { facet: Facet }): ReactNode {
  const [isExpanded, setExpanded] = useState(false);
  const { field } = facet;
  const ticked = criteria[field] ?? [];
  const order = fieldWords[field]?.order;
  const values = order
    ? facet.values.toSorted((a, b) => order.indexOf(a.id) - order.indexOf(b.id))
    : facet.values;
  const shown = values.filter(
    ({ id }, index) => isExpanded || index < VALUES_SHOWN || ticked.includes(id),
  );
  if (values.length === 0) return null;

  return (
    <Stack $gap={4} role="group" aria-label={labelOf(fieldWords, field)}>
      <Eyebrow as="h2">{labelOf(fieldWords, field)}</Eyebrow>
      <PlainList>
        {shown.map(({ id: value, total }) => {
          const label = valueLabelOf(fieldWords, field, value);
          return (
            <Value key={value} title={revealControls(value)}>
              <Checkbox
                label={label}
                checked={ticked.includes(value)}
                onChange={(_, { checked }) =>
                  refine({ kind: checked ? 'include' : 'remove', field, value })
                }
              />
              <Muted>{formatNumber(total)}</Muted>
              <IconButton
                size="small"
                label={words.exclude(label)}
                icon={<SubtractCircle16Regular />}
                onClick={() => refine({ kind: 'exclude', field, value })}
              />
            </Value>
          );
        })}
      </PlainList>
      {(isExpanded || shown.length < values.length) && (
        <More size="small" appearance="transparent" onClick={() => setExpanded(!isExpanded)}>
          {isExpanded ? words.fewer : words.more(values.length - shown.length)}
        </More>
      )}
    </Stack>
  );
}
