import type { Received } from '../../loopback.ts';
import type { Route } from '../../router.ts';
import type { HevyAccount } from '../account.ts';
import { folderBody } from '../bodies.ts';
import type { HevySwitches } from '../switches.ts';
import { created, found, ok, page, parsed } from './replies.ts';

const FIRST_FOLDER_ID = 100;

export function folderRoutes(account: HevyAccount, switches: HevySwitches): Route[] {
  const folders = () => account.folders.map((folder, index) => ({ ...folder, index }));
  const stored = (id: string) => found(folders().find((folder) => String(folder.id) === id));

  function list(request: Received) {
    return page(request, switches, { key: 'routine_folders', items: folders() });
  }

  /** A new folder goes to the top, and moves the others down. */
  function create({ json }: Received) {
    const { title } = parsed(folderBody, json).routine_folder;
    account.folders.unshift({ id: FIRST_FOLDER_ID + account.folders.length, title });
    return created({ routine_folder: folders()[0] });
  }

  return [
    ['GET /v1/routine_folders', list],
    ['GET /v1/routine_folders/:id', (_, id) => ok(stored(id))],
    ['POST /v1/routine_folders', create],
  ];
}
