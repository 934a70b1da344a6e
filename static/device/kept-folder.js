// A folder of Pyodide's disk whose files are `BlockFile`s, and which says what has changed since it was last saved.
import { BlockFile } from "./block-file.js";

// Emscripten's numbers for EIO and ENOSPC.
const [NOT_READABLE, NO_SPACE] = [29, 51];
// SQLite builds this index again from the write-ahead log. It is mapped into memory, which only a plain file can be.
const isKept = (name) => !name.endsWith("-shm");

export class KeptFolder {
  constructor(FS, path) {
    Object.assign(this, { FS, path });
    this.isFull = false; // while it is, writing fails as on a full disk
    this.missed = new Set(); // the paths of files that were needed, though their blocks had not been loaded
    this.saved = new Map(); // for each file's node, its entry in the stored index
    FS.mkdir(path);
    this.root = this.adopt(FS.mount(FS.filesystems.MEMFS, {}, path));
  }

  // Emscripten's in-memory disk goes on keeping a node's name and times. This takes over its content.
  adopt(node) {
    const { mknod, getattr, setattr } = node.node_ops;
    if (this.FS.isDir(node.mode)) {
      node.node_ops = { ...node.node_ops, mknod: (...given) => this.adopt(mknod(...given)) };
    } else if (isKept(node.name)) {
      node.file = new BlockFile();
      Object.defineProperty(node, "usedBytes", { get: () => node.file.size });
      node.node_ops = {
        getattr,
        setattr: (_, { size, ...others }) => {
          if (size !== undefined && size !== node.file.size) this.toChange(node).truncate(size);
          setattr(node, others);
        },
      };
      node.stream_ops = {
        llseek: node.stream_ops.llseek,
        read: (_, heap, at, length, position) => this.toRead(node).read(heap.subarray(at, at + length), position),
        write: (_, heap, at, length, position) => this.toChange(node).write(heap.subarray(at, at + length), position),
      };
    }
    return node;
  }

  toRead(node) {
    if (node.file.blocks) return node.file;
    this.missed.add(this.saved.get(node).path);
    throw new this.FS.ErrnoError(NOT_READABLE);
  }

  toChange(node) {
    if (this.isFull) throw new this.FS.ErrnoError(NO_SPACE);
    node.mtime = Date.now();
    return this.toRead(node);
  }

  // Puts these files, from `BlockStore.load`, in place of all that it holds.
  fill(files) {
    const { FS } = this;
    for (const [, path] of this.files()) FS.unlink(path);
    this.saved.clear();
    this.missed.clear();
    for (const { blocks, ...entry } of files) {
      FS.mkdirTree(entry.path.slice(0, entry.path.lastIndexOf("/")));
      const node = FS.create(entry.path);
      Object.assign(node, { file: new BlockFile(entry.size, blocks), mtime: entry.modified });
      this.saved.set(node, entry);
    }
  }

  // Each file below a folder, as [node, path].
  files(folder = this.root, path = this.path) {
    return Object.entries(folder.contents).flatMap(([name, node]) =>
      this.FS.isDir(node.mode) ? this.files(node, `${path}/${name}`) : [[node, `${path}/${name}`]]
    );
  }

  // What has changed since the last call, for `BlockStore.save`, or null. If that save fails, `fill` must follow.
  takeChanges() {
    const before = this.saved;
    const cuts = [];
    const blocks = [];
    let lastId = Math.max(0, ...Array.from(before.values(), ({ id }) => id));
    this.saved = new Map();
    for (const [node, path] of this.files().filter(([node]) => node.file)) {
      const { file } = node;
      const id = before.get(node)?.id ?? ++lastId;
      this.saved.set(node, { path, id, size: file.size, modified: node.mtime });
      if (file.cutFrom !== null) cuts.push([id, file.cutFrom]);
      for (const number of file.written) {
        if (file.blocks[number]) blocks.push({ id, number, bytes: file.blocks[number] });
      }
      file.forgetChanges();
    }
    for (const [node, { id }] of before) if (!this.saved.has(node)) cuts.push([id, 0]);
    const differs = ([node, { path, size }]) => path !== before.get(node)?.path || size !== before.get(node).size;
    const hasChanged = blocks.length || cuts.length || [...this.saved].some(differs);
    return hasChanged ? { index: [...this.saved.values()], cuts, blocks } : null;
  }
}
