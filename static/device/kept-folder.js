// A folder of Pyodide's in-memory disk that notes which blocks are written, so that a save costs only what has changed.
import { BLOCK } from "./block-store.js";

const NO_SPACE = 51; // Emscripten's ENOSPC
// SQLite builds this index again from the write-ahead log.
const isKept = (name) => !name.endsWith("-shm");
const blocksIn = (size) => Math.ceil(size / BLOCK);

export class KeptFolder {
  constructor(FS, path) {
    Object.assign(this, { FS, path });
    this.isFull = false; // while it is, writing fails as on a full disk
    this.saved = new Map(); // for each file's node, its entry in the stored index
    this.written = new WeakMap(); // for each file's node, the numbers of the blocks written since
    FS.mkdir(path);
    this.watchWrites();
  }

  watchWrites() {
    const { stream, node: nodes } = this.FS.filesystems.MEMFS.ops_table.file;
    const { write } = stream;
    const { setattr } = nodes;
    stream.write = (file, buffer, offset, length, position, canOwn) => {
      this.note(file.node, position, position + length);
      return write(file, buffer, offset, length, position, canOwn);
    };
    nodes.setattr = (node, attributes) => {
      const { size = node.usedBytes } = attributes;
      if (size !== node.usedBytes) this.note(node, Math.min(size, node.usedBytes), Math.max(size, node.usedBytes));
      return setattr(node, attributes);
    };
  }

  note(node, start, end) {
    if (!isKept(node.name) || !this.FS.getPath(node).startsWith(`${this.path}/`)) return;
    if (this.isFull) throw new this.FS.ErrnoError(NO_SPACE);
    if (!this.written.has(node)) this.written.set(node, new Set());
    for (let number = Math.floor(start / BLOCK); number < blocksIn(end); number++) this.written.get(node).add(number);
  }

  // Puts these files, from `BlockStore.load`, in place of all that it holds.
  fill(files) {
    const { FS } = this;
    for (const [, path] of this.files()) FS.unlink(path);
    this.saved.clear();
    for (const { content, ...entry } of files) {
      FS.mkdirTree(entry.path.slice(0, entry.path.lastIndexOf("/")));
      FS.writeFile(entry.path, content, { canOwn: true });
      FS.utime(entry.path, entry.modified, entry.modified);
      this.saved.set(FS.lookupPath(entry.path).node, entry);
    }
    this.written = new WeakMap();
  }

  // Each file below a folder, as [node, path].
  files(folder = this.FS.lookupPath(this.path).node, path = this.path) {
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
    for (const [node, path] of this.files().filter(([, path]) => isKept(path))) {
      const size = node.usedBytes;
      const id = before.get(node)?.id ?? ++lastId;
      this.saved.set(node, { path, id, size, modified: node.mtime });
      if (size < before.get(node)?.size) cuts.push([id, blocksIn(size)]);
      const numbers = before.has(node) ? this.written.get(node) ?? [] : Array(blocksIn(size)).keys();
      for (const number of [...numbers].filter((number) => number < blocksIn(size))) {
        blocks.push({ id, number, bytes: node.contents.slice(number * BLOCK, Math.min(size, (number + 1) * BLOCK)) });
      }
    }
    for (const [node, { id }] of before) if (!this.saved.has(node)) cuts.push([id, 0]);
    this.written = new WeakMap();
    const isMoved = [...this.saved].some(([node, { path }]) => path !== before.get(node)?.path);
    return blocks.length || cuts.length || isMoved ? { index: [...this.saved.values()], cuts, blocks } : null;
  }
}
