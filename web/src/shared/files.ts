// Files that this browser stores, which are too large for `storage.ts`. Where that is refused, they last as long as the page.
const STORE = "files";
const inMemory = new Map<string, Blob>();
let database: Promise<IDBDatabase> | undefined;

function resultOf<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error());
  });
}

async function withStore<Result>(work: (store: IDBObjectStore) => IDBRequest<Result>) {
  try {
    if (!database) {
      const opening = indexedDB.open("worldsfair");
      opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
      database = resultOf(opening);
    }
    return await resultOf(work((await database).transaction(STORE, "readwrite").objectStore(STORE)));
  } catch {
    return undefined;
  }
}

export function saveFile(key: string, file: Blob): void {
  inMemory.set(key, file);
  void withStore((store) => store.put(file, key));
}

export async function loadFile(key: string): Promise<Blob | undefined> {
  return inMemory.get(key) ?? (await withStore((store) => store.get(key) as IDBRequest<Blob | undefined>));
}

export async function removeAllFiles(): Promise<void> {
  inMemory.clear();
  await withStore((store) => store.clear());
}

export function removeFile(key: string): void {
  inMemory.delete(key);
  void withStore((store) => store.delete(key));
}
