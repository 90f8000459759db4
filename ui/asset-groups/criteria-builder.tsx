import { Button, Input, Select, tokens } from '@fluentui/react-components';
import { Add16Regular, Dismiss16Regular } from '@fluentui/react-icons';
import { Fragment, type ReactElement } from 'react';
import { styled } from 'styled-components';
import {
  MAX_CONDITIONS_PER_SET,
  MAX_CRITERIA_SETS,
  type Attribute,
} from '../../api/asset-groups/criteria';
import {
  matchersOf,
  newCriterion,
  type CriteriaSets,
  type Criterion,
} from '../../machines/asset-groups/criteria-rules';
import { inventoryFieldWords } from '../inventory/messages';
import { IconButton } from '../kit/buttons';
import { valueLabelOf } from '../kit/field-words';
import { Eyebrow, Paragraph, Row, Stack } from '../kit/layout';
import { groupMessages } from './messages';

const { editor: words } = groupMessages;

const SetFrame = styled(Stack)`
  padding: 10px;
  border-radius: ${tokens.borderRadiusLarge};
  background: ${tokens.colorNeutralBackground2};
`;

const Line = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 4fr) minmax(0, 3fr) minmax(0, 4fr) auto;
  gap: 6px;

  select,
  input {
    width: 100%;
  }
`;

interface CriteriaBuilderProps {
  attributes: Attribute[];
  sets: CriteriaSets;
  change: (sets: CriteriaSets) => void;
}

export function CriteriaBuilder({ attributes, sets, change }: CriteriaBuilderProps): ReactElement {
  const fresh = attributes.slice(0, 1).map(newCriterion);
  const changeSet = (index: number, set: Criterion[]): void =>
    change(sets.with(index, set).filter(({ length }) => length > 0));
  return (
    <Stack $gap={8}>
      {sets.length === 0 && <Paragraph>{words.noCriteria}</Paragraph>}
      {sets.map((set, setIndex) => (
        <Fragment key={setIndex}>
          {setIndex > 0 && <Eyebrow as="span">{words.or}</Eyebrow>}
          <SetFrame $gap={6} role="group" aria-label={words.set(setIndex + 1)}>
            {set.map((criterion, index) => (
              <Line key={index} role="group" aria-label={words.condition(index + 1)}>
                <CriterionFields
                  attributes={attributes}
                  criterion={criterion}
                  change={(changed) => changeSet(setIndex, set.with(index, changed))}
                />
                <IconButton
                  label={words.removeCondition}
                  icon={<Dismiss16Regular />}
                  onClick={() => changeSet(setIndex, set.toSpliced(index, 1))}
                />
              </Line>
            ))}
            {set.length < MAX_CONDITIONS_PER_SET && (
              <AddButton
                label={words.addCondition}
                add={() => changeSet(setIndex, [...set, ...fresh])}
              />
            )}
          </SetFrame>
        </Fragment>
      ))}
      {sets.length < MAX_CRITERIA_SETS && (
        <AddButton label={words.addSet} add={() => change([...sets, fresh])} />
      )}
    </Stack>
  );
}

function AddButton({ label, add }: { label: string; add: () => void }): ReactElement {
  return (
    <Row>
      <Button size="small" icon={<Add16Regular />} onClick={add}>
        {label}
      </Button>
    </Row>
  );
}

interface CriterionFieldsProps {
  attributes: Attribute[];
  criterion: Criterion;
  change: (criterion: Criterion) => void;
}

function CriterionFields({ attributes, criterion, change }: CriterionFieldsProps): ReactElement {
  const { attribute: name, matcher, value } = criterion;
  const attribute = attributes.find((candidate) => candidate.name === name);
  // A saved group may use a matcher or a value that today's fleet would not suggest.
  const matchers = [...new Set([...(attribute ? matchersOf(attribute) : []), matcher])];
  const values = attribute?.values ?? [];
  const isChosen = values.length > 0 && (matcher === 'equals' || matcher === 'not-equals');
  const labelOf = (stored: string): string =>
    attribute?.type === 'boolean'
      ? words.booleans[stored === 'true' ? 'true' : 'false']
      : valueLabelOf(inventoryFieldWords, name, stored);

  return (
    <>
      <Select
        aria-label={words.attribute}
        value={name}
        onChange={({ target }) => {
          const chosen = attributes[target.selectedIndex];
          if (chosen) change(newCriterion(chosen));
        }}
      >
        {attributes.map((option) => (
          <option key={option.name} value={option.name}>
            {words.attributes.get(option.name) ?? option.name}
          </option>
        ))}
      </Select>
      <Select
        aria-label={words.matcher}
        value={matcher}
        onChange={({ target }) =>
          change({ ...criterion, matcher: matchers[target.selectedIndex] ?? matcher })
        }
      >
        {matchers.map((option) => (
          <option key={option} value={option}>
            {words.matchers[option]}
          </option>
        ))}
      </Select>
      {isChosen ? (
        <Select
          aria-label={words.value}
          value={value}
          onChange={(_, data) => change({ ...criterion, value: data.value })}
        >
          {(values.includes(value) ? values : [value, ...values]).map((option) => (
            <option key={option} value={option}>
              {option === '' ? words.choose : labelOf(option)}
            </option>
          ))}
        </Select>
      ) : (
        <Input
          aria-label={words.value}
          value={value}
          onChange={(_, data) => change({ ...criterion, value: data.value })}
        />
      )}
    </>
  );
}
