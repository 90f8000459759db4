import { Badge } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import type { EntitlementRecord } from '../../api/entitlements/entitlements';
import type { Execution } from '../../api/entitlements/executions';
import {
  entitlementListMachine,
  featuresMachine,
  overviewMachine,
  productsMachine,
  requestListMachine,
} from '../../machines/entitlements/lists.machine';
import { Card } from '../kit/card';
import { Details } from '../kit/details';
import { formatNumber } from '../kit/format';
import { Muted, Row } from '../kit/layout';
import { RowsTable } from '../kit/simple-table';
import { Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { Reported, Time } from '../kit/values';
import { entitlementMessages as words, productName } from './messages';
import { Day, EntitlementStatus, formatUtcDay, RequestStatus } from './values';

const { labels } = words;

interface CardProps {
  /** Without it, the organisation that the console is in. */
  org?: string;
}

export function OverviewCard({ org }: CardProps): ReactElement {
  const { overview } = words;
  return (
    <Card title={overview.title}>
      <Loaded resource={useResource(overviewMachine, org ? { org } : {})}>
        {({ features, devices, retention_days, next_expiry }) => (
          <Details
            title={overview.today}
            details={[
              {
                label: overview.features,
                value: features.map(productName).join(', ') || overview.none,
              },
              { label: overview.devices, value: formatNumber(devices) },
              { label: overview.retention, value: words.days(retention_days) },
              {
                label: overview.nextExpiry,
                value: next_expiry ? formatUtcDay(next_expiry) : undefined,
              },
            ]}
          />
        )}
      </Loaded>
    </Card>
  );
}

interface ListProps extends CardProps {
  actions?: ReactNode;
  notice?: ReactNode;
  actionsFor?: (entitlement: EntitlementRecord) => ReactNode;
}

export function EntitlementsCard({ org, actions, notice, actionsFor }: ListProps): ReactElement {
  return (
    <Card title={words.title} hint={words.list.hint} actions={actions}>
      {notice}
      <Loaded resource={useResource(entitlementListMachine, org ? { org } : {})}>
        {({ results }) => (
          <RowsTable
            rows={results}
            keyOf={({ id }) => id}
            empty={words.list.none}
            columns={{
              [labels.product]: (row) => <ProductCell {...row} />,
              [labels.status]: ({ status }) => <EntitlementStatus status={status} />,
              [labels.first]: ({ begin_date }) => <Day value={begin_date} />,
              [labels.last]: ({ end_date }) => <Day value={end_date} />,
              [labels.licences]: ({ licenses }) => (
                <Reported value={licenses ? formatNumber(licenses) : undefined} />
              ),
              [labels.externalId]: ({ external_id }) => (
                <Reported value={external_id ?? undefined} />
              ),
            }}
            actions={actionsFor}
          />
        )}
      </Loaded>
    </Card>
  );
}

function ProductCell({
  product_id,
  custom_attr,
  eval: isEvaluation,
}: EntitlementRecord): ReactElement {
  return (
    <Row>
      {words.products[product_id]}
      {custom_attr.retention_days && <Muted>{words.days(custom_attr.retention_days)}</Muted>}
      {isEvaluation && (
        <Badge appearance="outline" color="informative">
          {words.list.evaluation}
        </Badge>
      )}
    </Row>
  );
}

export function CatalogueCard(): ReactElement {
  const features = useResource(featuresMachine, undefined).data?.features;
  const routesOf = (id: string): string | undefined =>
    features?.find(({ feature_id, routes }) => feature_id === id && routes > 0)?.routes.toString();
  return (
    <Card title={words.catalogue.title}>
      <Loaded resource={useResource(productsMachine, undefined)}>
        {({ results }) => (
          <RowsTable
            rows={results}
            keyOf={({ product_id }) => product_id}
            columns={{
              [labels.product]: ({ name }) => name,
              [labels.gives]: ({ description }) => description,
              [labels.routes]: ({ product_id }) => <Reported value={routesOf(product_id)} />,
            }}
          />
        )}
      </Loaded>
    </Card>
  );
}

export function RequestsCard({ org }: CardProps): ReactElement {
  return (
    <Card title={words.requests.title}>
      <Loaded resource={useResource(requestListMachine, org ? { org } : {})}>
        {({ results }) => (
          <RowsTable<Execution>
            rows={results}
            keyOf={({ id }) => id}
            empty={words.requests.none}
            columns={{
              [labels.requested]: ({ create_time }) => <Time value={create_time} />,
              [labels.operation]: ({ operation }) => words.operations[operation],
              [labels.product]: ({ product_id }) => words.products[product_id],
              [labels.status]: ({ status }) => <RequestStatus status={status} />,
              [labels.by]: ({ created_by }) => <Reported value={created_by} />,
              [labels.outcome]: ({ error_message }) => (
                <Reported value={error_message ?? undefined} />
              ),
            }}
          />
        )}
      </Loaded>
    </Card>
  );
}
