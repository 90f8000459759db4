import { Button, tokens } from '@fluentui/react-components';
import { Dismiss12Regular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type {
  FieldValues,
  Refinement,
  SearchDefinition,
} from '../../machines/kit/search-definition';
import { labelOf, valueLabelOf, type FieldWords } from './field-words';
import { Row, Truncated } from './layout';
import { kitMessages } from './messages';

const { facets: words } = kitMessages;

const Chip = styled(Button)`
  max-width: 360px;
  border-color: ${tokens.colorBrandStroke2};
  background: ${tokens.colorBrandBackground2};
`;

interface FilterChipsProps {
  definition: SearchDefinition;
  fieldWords: FieldWords;
  refine: (refinement: Refinement) => void;
}

export function FilterChips({ definition, fieldWords, refine }: FilterChipsProps): ReactNode {
  const chipsOf = (
    lists: FieldValues,
    prefix: string,
  ): { field: string; value: string; text: string }[] =>
    Object.entries(lists).flatMap(([field, values]) =>
      values.map((value) => ({
        field,
        value,
        text: `${labelOf(fieldWords, field)}: ${prefix}${valueLabelOf(fieldWords, field, value)}`,
      })),
    );
  const chips = [
    ...chipsOf(definition.criteria, ''),
    ...chipsOf(definition.exclusions, `${words.not} `),
  ];
  if (chips.length === 0) return null;

  return (
    <Row $wrap $gap={6}>
      {chips.map(({ field, value, text }) => (
        <Chip
          key={`${text} ${value}`}
          size="small"
          shape="circular"
          icon={<Dismiss12Regular />}
          iconPosition="after"
          aria-label={words.remove(text)}
          onClick={() => refine({ kind: 'remove', field, value })}
        >
          <Truncated>{text}</Truncated>
        </Chip>
      ))}
      <Button size="small" appearance="subtle" onClick={() => refine({ kind: 'clear' })}>
        {words.clear}
      </Button>
    </Row>
  );
}
