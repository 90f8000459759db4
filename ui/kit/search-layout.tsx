import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Facet } from '../../api/kit/search';
import type { Failure } from '../../machines/kit/failure';
import type { QueryBarMachine } from '../../machines/kit/query-bar.machine';
import type { Refinement, SearchDefinition } from '../../machines/kit/search-definition';
import type { ListEvent } from '../../machines/kit/search.machine';
import { FacetPanel } from './facets';
import type { FieldWords } from './field-words';
import { FilterChips } from './filter-chips';
import { Row } from './layout';
import { QueryBar, SearchBox } from './query-bar';
import { TimeRangePicker } from './time-range-picker';

const Controls = styled(Row)`
  flex-wrap: wrap;
  align-items: flex-start;

  &:empty {
    display: none;
  }
`;

const Body = styled.div`
  display: flex;
  flex: 1;
  gap: 12px;
  min-height: 240px;

  /* On a small screen the facets give way to an open side panel. */
  @media (max-width: 1700px) {
    &:has(> aside:last-child:not(:first-child)) > aside:first-child {
      display: none;
    }
  }

  @container page (max-width: 760px) {
    > aside:first-child {
      display: none;
    }
  }

  > aside:empty {
    display: none;
  }
`;

interface SearchLayoutProps {
  /** Without a machine it offers no completion. */
  queryBar?: { machine?: QueryBarMachine; label: string; placeholder: string };
  definition: SearchDefinition;
  failure: Failure | undefined;
  facets?: Facet[] | undefined;
  facetStatus?: ReactNode;
  fieldWords?: FieldWords;
  send: (event: ListEvent) => void;
  notices?: ReactNode;
  /** The results, and then the side panel. */
  children: ReactNode;
}

/** The frame of every searchable list: query, time range, filters and facets around the results. */
export function SearchLayout(props: SearchLayoutProps): ReactElement {
  const { queryBar, definition, failure, facets, facetStatus, fieldWords = {}, send } = props;
  const refine = (refinement: Refinement): void => send({ type: 'search.refined', refinement });
  const submit = (query: string): void => refine({ kind: 'query', query });
  const search = { query: definition.query, failure, submit };
  return (
    <>
      <Controls>
        {queryBar?.machine && <QueryBar {...queryBar} {...search} machine={queryBar.machine} />}
        {queryBar && !queryBar.machine && <SearchBox {...queryBar} {...search} />}
        {definition.time && (
          <TimeRangePicker
            time={definition.time}
            choose={(time) => refine({ kind: 'time', time })}
          />
        )}
      </Controls>
      <FilterChips definition={definition} fieldWords={fieldWords} refine={refine} />
      {props.notices}
      <Body>
        <FacetPanel
          facets={facets}
          status={failure ? undefined : facetStatus}
          criteria={definition.criteria}
          fieldWords={fieldWords}
          refine={refine}
        />
        {props.children}
      </Body>
    </>
  );
}
