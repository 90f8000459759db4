import type { ItemOf } from '../../../api/inventory/profile';

/** In every path, `{user}` stands for the device's user. */
export interface Product {
  name: string;
  vendor: string;
  /** Newest first. Each device has one of them. */
  versions: string[];
  /** Its program, if it has one. */
  path?: string;
  /** The share of devices that have it. All of them by default. */
  share?: number;
}

export interface Resident {
  path: string;
  parent?: string;
  args?: string;
  asUser?: true;
  listensOn?: number[];
}

/** What every device of a role is built from. */
export interface Blueprint {
  /** Programs that belong to no product. */
  programs: string[];
  documents: string[];
  /** The content of small text files, by path. */
  texts: Record<string, string>;
  products: Product[];
  residents: Resident[];
  /** Data by the path of its value. */
  registry: Record<string, string | number>;
  services: ItemOf<'services'>[];
  tasks: ItemOf<'tasks'>[];
  /** Each setting's usual value, and the value that a few neglected devices have. */
  settings: Record<string, [usual: boolean | number, neglected: boolean | number]>;
  images: string[];
}

export function extend(base: Partial<Blueprint>, more: Partial<Blueprint>): Blueprint {
  const both = <Item>(read: (part: Partial<Blueprint>) => Item[] | undefined): Item[] =>
    [base, more].flatMap((part) => read(part) ?? []);
  return {
    programs: both(({ programs }) => programs),
    documents: both(({ documents }) => documents),
    products: both(({ products }) => products),
    residents: both(({ residents }) => residents),
    services: both(({ services }) => services),
    tasks: both(({ tasks }) => tasks),
    images: both(({ images }) => images),
    texts: { ...base.texts, ...more.texts },
    registry: { ...base.registry, ...more.registry },
    settings: { ...base.settings, ...more.settings },
  };
}

export function product(
  name: string,
  vendor: string,
  versions: string[],
  rest: Pick<Product, 'path' | 'share'> = {},
): Product {
  return { name, vendor, versions, ...rest };
}

export function service(name: string, path: string, is_automatic = true): ItemOf<'services'> {
  return { name, path, is_automatic };
}
