import { expect, test } from 'vitest';
import { readImportedAlert } from './imported';

const record = {
  id: 'a-1',
  type: 'CONTAINER_RUNTIME',
  severity: '5',
  backend_timestamp: '2023-07-18T00:02:17.465Z',
};

test('an untidy record keeps its own id, times and workflow', () => {
  const untidy = {
    ...record,
    tags: 'null',
    user_update_timestamp: '',
    remote_is_private: 'false',
    process_publisher: 'Example',
    netconn_remote_port: 'many',
    workflow: {
      status: 'CLOSED',
      changed_by: 'AUTO_DISMISSAL',
      change_timestamp: '2023-07-19T00:00:00Z',
    },
    determination: { value: 'FALSE_POSITIVE', changed_by_type: 'null' },
  };
  const { alert } = readImportedAlert(untidy, 'OURS', 1000);
  expect(alert).toMatchObject({
    id: 'a-1',
    org_key: 'OURS',
    data_origin: 'IMPORTED',
    severity: 5,
    tags: null,
    user_update_timestamp: null,
    remote_is_private: false,
    process_publisher: ['Example'],
    backend_timestamp: '2023-07-18T00:02:18.465Z',
    workflow: { status: 'CLOSED', change_timestamp: '2023-07-19T00:00:01.000Z' },
    determination: { value: 'FALSE_POSITIVE', changed_by_type: 'SYSTEM' },
  });
  expect(alert).not.toHaveProperty('netconn_remote_port');
});

test.each([
  ['id', 'a/../b'],
  ['type', 'OTHER'],
  ['severity', 11],
  ['backend_timestamp', 'yesterday'],
])('a record without a readable %s is refused by name', (field, value) => {
  expect(readImportedAlert({ ...record, [field]: value }, 'OURS')).toEqual({
    problem: `The alert has no readable ${field}`,
  });
});
