import { Input } from '@fluentui/react-components';
import { Search20Regular } from '@fluentui/react-icons';
import { useState, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { findDevices } from '../../api/inventory/devices';
import type { ResponseOf } from '../../api/kit/route';
import { devicePickerMachine } from '../../machines/live-response/reference.machine';
import { enumToWords } from '../kit/format';
import { HAIRLINE, Muted, PlainList, Spacer, Stack } from '../kit/layout';
import { Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { liveMessages } from './messages';

const { chooser: words } = liveMessages;

export type PickedDevice = ResponseOf<typeof findDevices>['entries'][number];

const Matches = styled.div<{ $height: number }>`
  display: flex;
  flex-direction: column;
  height: ${({ $height }) => $height}px;
  overflow-y: auto;

  li {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 32px;
    padding-right: 8px;
    border-bottom: ${HAIRLINE};
  }
`;

interface DevicePickerProps {
  height: number;
  /** The link or the checkbox that picks one. */
  children: (device: PickedDevice) => ReactNode;
}

export function DevicePicker({ height, children }: DevicePickerProps): ReactElement {
  const [text, setText] = useState('');
  return (
    <Stack $gap={6}>
      <Input
        type="search"
        aria-label={words.search}
        placeholder={words.search}
        contentBefore={<Search20Regular />}
        value={text}
        onChange={(_, { value }) => setText(value)}
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      <Matches $height={height}>
        <MatchList key={text} text={text}>
          {children}
        </MatchList>
      </Matches>
    </Stack>
  );
}

function MatchList({
  text,
  children,
}: { text: string } & Pick<DevicePickerProps, 'children'>): ReactElement {
  return (
    <Loaded resource={useResource(devicePickerMachine, { text })}>
      {({ entries, numHits }) => (
        <>
          <PlainList>
            {entries.map((device) => (
              <li key={device.deviceId}>
                {children(device)}
                <Spacer />
                <Muted>
                  {device.dataOrigin === 'IMPORTED'
                    ? words.imported
                    : `${enumToWords(device.deviceType)} · ${device.policyName}`}
                </Muted>
              </li>
            ))}
          </PlainList>
          {numHits === 0 && <Muted>{text ? words.noMatch : words.noDevices}</Muted>}
          {numHits > entries.length && <Muted>{words.more(entries.length, numHits)}</Muted>}
        </>
      )}
    </Loaded>
  );
}
