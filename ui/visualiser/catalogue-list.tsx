import { Input, tokens } from '@fluentui/react-components';
import { Search16Regular } from '@fluentui/react-icons';
import { useMemo, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { Link } from 'wouter';
import { catalogue } from '../../machines/catalogue';
import { toSections, type Section } from '../../machines/visualiser/sections';
import { Eyebrow, HAIRLINE, Muted, Spacer, Stack } from '../kit/layout';
import { ListButton } from './list-button';
import { visualiserMessages } from './messages';

const { catalogue: words } = visualiserMessages;

const Sidebar = styled.nav`
  display: flex;
  flex: none;
  flex-direction: column;
  gap: 14px;
  width: 208px;
  padding: 12px 8px;
  overflow-y: auto;
  border-right: ${HAIRLINE};
  background: ${tokens.colorNeutralBackground1};

  ${Eyebrow}, > strong {
    padding: 0 8px;
  }
`;

const Dot = styled.span`
  flex: none;
  width: 8px;
  height: 8px;
  border-radius: 50%;
  background: ${tokens.colorStatusSuccessForeground3};
`;

interface CatalogueListProps {
  currentId: string;
  runningIds: readonly (string | undefined)[];
}

export function CatalogueList(props: CatalogueListProps): ReactElement {
  const [filter, setFilter] = useState('');
  const sections = useMemo(() => toSections(catalogue, filter), [filter]);
  const byArea = sections.filter(({ kind }) => kind !== 'chart');
  const byChart = sections.filter(({ kind }) => kind === 'chart');
  return (
    <Sidebar aria-label={words.label}>
      <Input
        size="small"
        type="search"
        aria-label={words.search}
        placeholder={words.placeholder}
        contentBefore={<Search16Regular />}
        value={filter}
        onChange={(_, { value }) => setFilter(value)}
      />
      {sections.length === 0 && <Muted>{words.noMatch}</Muted>}
      {byArea.map((section) => (
        <SectionList key={section.name} section={section} {...props} />
      ))}
      {byChart.length > 0 && <strong>{words.charts}</strong>}
      {byChart.map((section) => (
        <SectionList key={section.name} section={section} {...props} />
      ))}
    </Sidebar>
  );
}

function SectionList({
  section,
  currentId,
  runningIds,
}: CatalogueListProps & { section: Section }): ReactElement {
  const title = section.kind === 'named' ? words.named : section.name;
  return (
    <Stack $gap={1} role="group" aria-label={title}>
      <Eyebrow as="span" aria-hidden>
        {title}
      </Eyebrow>
      {section.entries.map(({ machine: { id } }) => (
        <ListButton
          key={id}
          as={Link}
          href={`/machines/${id}`}
          aria-current={id === currentId && 'page'}
        >
          {id}
          <Spacer />
          {runningIds.includes(id) && <Dot title={words.running} />}
        </ListButton>
      ))}
    </Stack>
  );
}
