import { expect, test } from 'vitest';
import { routes } from '../../api/routes';
import { findRouteUse } from './route-use';
import { ROUTES_FOR_OTHERS } from './routes-for-others';

const uses = await findRouteUse();
const uncalled = routes
  .filter((route) => !uses.get(route)?.isCalled)
  .map((route) => uses.get(route)?.name ?? `${route.method} ${route.path}`);
const excused = Object.values(ROUTES_FOR_OTHERS).flat();

test('a screen reaches every route, or the route is listed as being for others', () => {
  expect(uncalled.filter((name) => !excused.includes(name))).toEqual([]);
  process.stdout.write(
    `\nRoutes: ${routes.length - uncalled.length} of ${routes.length} are reached from a screen\n\n`,
  );
});

test('that list names no route that is gone, is called, or is already in it', () => {
  expect(
    excused.filter((name, index) => !uncalled.includes(name) || excused.indexOf(name) < index),
  ).toEqual([]);
});
