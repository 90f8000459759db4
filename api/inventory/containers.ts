import { z } from 'zod';
import { defineRoute } from '../kit/route';
import { searchAnswer, searchRequest } from '../kit/search';
import type { Catalogue } from '../query/fields';
import { deviceAccess } from './devices';

const container = z.object({
  id: z.string(),
  container_id: z.string(),
  container_name: z.string(),
  image_name: z.string(),
  device_id: z.int(),
  device_name: z.string(),
});

export type Container = z.output<typeof container>;

export const containerCatalogue: Catalogue = {
  fields: {
    container_id: { type: 'keyword', free: true },
    container_name: { type: 'text', free: true },
    image_name: { type: 'text', free: true },
    device_id: { type: 'integer' },
    device_name: { type: 'text', free: true },
  },
};

export const searchContainers = defineRoute({
  method: 'POST',
  path: '/containerservice/v1/orgs/{org}/containers/_search',
  summary: 'Find containers, and the devices that run them',
  access: deviceAccess,
  body: searchRequest,
  response: searchAnswer(container),
});
