import { Link as FileLink, SearchBox, tokens } from '@fluentui/react-components';
import { Braces24Regular } from '@fluentui/react-icons';
import { useDeferredValue, useMemo, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { Link, useSearchParams } from 'wouter';
import { readApiDocument, type ApiDocument } from '../../api/lab/reference';
import { matchesTyped, routesIn } from '../../machines/lab/reference';
import { apiDocumentMachine } from '../../machines/lab/reference.machine';
import { Mono, Muted, Stack, Surface } from '../kit/layout';
import { Page } from '../kit/page';
import { EmptyState, Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { referenceMessages as words } from './messages';
import { RouteReference } from './route-reference';

/** With no more matches than this, every area is unfolded. */
const FEW_ROUTES = 40;

const Panes = styled.div`
  display: grid;
  flex: 1;
  grid-template-columns: 400px minmax(0, 1fr);
  gap: 12px;
  min-height: 0;
`;

const Pane = styled(Surface)`
  padding: 14px 16px;
  overflow: auto;

  summary {
    padding: 4px 0;
    cursor: pointer;
  }
`;

const Entry = styled(Link)`
  display: grid;
  padding: 4px 8px;
  border-radius: ${tokens.borderRadiusMedium};
  color: inherit;
  text-decoration: none;
  overflow-wrap: anywhere;

  &:hover,
  &[aria-current='true'] {
    background: ${tokens.colorNeutralBackground1Hover};
  }
`;

export default function ReferencePage(): ReactElement {
  const document = (
    <FileLink href={readApiDocument.path} download>
      {words.document}
    </FileLink>
  );
  return (
    <Page title={words.title} actions={document}>
      <Loaded resource={useResource(apiDocumentMachine, undefined)}>
        {(loaded) => <Reference document={loaded} />}
      </Loaded>
    </Page>
  );
}

function Reference({ document }: { document: ApiDocument }): ReactElement {
  const routes = useMemo(() => routesIn(document), [document]);
  const [typed, type] = useState('');
  const wanted = useDeferredValue(typed);
  const [params] = useSearchParams();
  const open = routes.find(({ id }) => id === params.get('route'));
  const matches = routes.filter((route) => matchesTyped(route, wanted));
  const areas = [...new Set(matches.map(({ area }) => area))].toSorted();

  return (
    <Panes>
      <Pane as="section" aria-label={words.routes}>
        <Stack $gap={6}>
          <SearchBox
            aria-label={words.search}
            placeholder={words.search}
            value={typed}
            onChange={(_, { value }) => type(value)}
          />
          <Muted role="status">
            {matches.length > 0 ? words.total(matches.length) : words.noMatch}
          </Muted>
          {areas.map((area) => (
            <details key={area} open={matches.length <= FEW_ROUTES || area === open?.area}>
              <summary>{words.area(area)}</summary>
              {matches
                .filter((route) => route.area === area)
                .map(({ id, summary }) => (
                  <Entry
                    key={id}
                    href={`?${new URLSearchParams({ route: id })}`}
                    aria-current={id === open?.id}
                  >
                    <Mono>{id}</Mono>
                    <Muted>{summary.replaceAll('`', '')}</Muted>
                  </Entry>
                ))}
            </details>
          ))}
        </Stack>
      </Pane>
      <Pane key={open?.id} as="section" aria-label={open?.id ?? words.choose} tabIndex={0}>
        {open ? (
          <RouteReference route={open} />
        ) : (
          <EmptyState icon={<Braces24Regular />} title={words.choose} detail={words.chooseDetail} />
        )}
      </Pane>
    </Panes>
  );
}
