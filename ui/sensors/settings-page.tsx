import { Button } from '@fluentui/react-components';
import { ArrowDownload20Regular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { toIso } from '../../api/kit/time-range';
import { downloadKit } from '../../api/sensors/kits';
import { getCompanyCodes, renewRegistrationCode } from '../../api/sensors/settings';
import { kitListMachine, kitsIn } from '../../machines/sensors/installation.machine';
import { codeRenewal, companyCodesMachine } from '../../machines/sensors/settings.machine';
import { describeSystem } from '../inventory/messages';
import { useCan } from '../kit/access';
import { Card, CardColumns } from '../kit/card';
import { ConfirmButton } from '../kit/dialog-button';
import { formatDate } from '../kit/format';
import { Mono, Stack, TextLink } from '../kit/layout';
import { Page } from '../kit/page';
import { RowsTable } from '../kit/simple-table';
import { Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { settingsMessages } from './admin-messages';
import { AutomationCard } from './automation-card';

const { kits, codes } = settingsMessages;

export default function SensorSettingsPage(): ReactElement {
  const canSeeCodes = useCan(getCompanyCodes.access);
  return (
    <Page title={settingsMessages.title}>
      <CardColumns>
        <Stack>
          <AutomationCard />
          {canSeeCodes && <CodesCard />}
        </Stack>
        <KitsCard />
      </CardColumns>
    </Page>
  );
}

function KitsCard(): ReactElement {
  const resource = useResource(kitListMachine, undefined);
  const canDownload = useCan(downloadKit.access);
  return (
    <Card title={kits.title} hint={kits.hint}>
      <Loaded resource={resource}>
        {(published) => (
          <>
            <RowsTable
              rows={kitsIn(published)}
              keyOf={({ fileName }) => fileName}
              empty={kits.none}
              columns={{
                [kits.platform]: ({ deviceSubType }) => describeSystem(deviceSubType),
                [kits.version]: ({ version }) => version,
                [kits.published]: ({ createTime }) => formatDate(toIso(createTime)),
                [kits.file]: ({ fileName, path }) =>
                  canDownload ? (
                    <TextLink as="a" href={path} download>
                      {fileName}
                    </TextLink>
                  ) : (
                    fileName
                  ),
              }}
            />
            {canDownload && (
              <Button
                as="a"
                href={published.installScriptsPath}
                download
                icon={<ArrowDownload20Regular />}
                style={{ alignSelf: 'start' }}
              >
                {kits.scripts}
              </Button>
            )}
          </>
        )}
      </Loaded>
    </Card>
  );
}

function CodesCard(): ReactElement {
  return (
    <Card title={codes.title} hint={codes.hint}>
      <Loaded resource={useResource(companyCodesMachine, undefined)}>
        {(current) => (
          <RowsTable
            rows={['registration', 'deregistration'] as const}
            keyOf={(code) => code}
            columns={{
              [codes.code]: (code) => codes.names[code],
              [codes.value]: (code) => <Mono>{current[`${code}Password`]}</Mono>,
              [codes.action]: (code) => (
                <ConfirmButton
                  size="small"
                  requires={renewRegistrationCode.access}
                  question={() => ({
                    title: codes.replaceTitle(codes.names[code]),
                    confirmLabel: codes.replace,
                    change: codeRenewal(code),
                    success: codes.replaced,
                    children: codes.effect,
                  })}
                >
                  {codes.replace}
                </ConfirmButton>
              ),
            }}
          />
        )}
      </Loaded>
    </Card>
  );
}
