import { inArchive } from '@/lib/storage/archive';
import { useNotices } from '@/lib/stores/notices';
import { setPhoto } from '@/lib/stores/photo';
import { eraseRecords } from '@/lib/stores/records';

/** Gives the names of whatever the browser refused to delete. */
export async function eraseEverything(): Promise<string[]> {
  const history = await inArchive('readwrite', (archive) =>
    Promise.all([...archive.objectStoreNames].map((name) => archive.objectStore(name).clear())),
  ).catch(() => null);
  useNotices.setState({}, true);
  eraseRecords();
  const refused = {
    'your wins and settings': useNotices.getState().blocked,
    'your history': !history,
    'your photo': !(await setPhoto(null)),
  };
  return Object.entries(refused).flatMap(([name, isRefused]) => (isRefused ? name : []));
}
