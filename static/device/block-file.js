// A file's content as blocks, so that growing it or saving it costs only what has been written.

export const BLOCK = 16384;

export class BlockFile {
  // A block may be short or missing. What it lacks reads as zeros.
  constructor(size = 0, blocks = []) {
    Object.assign(this, { size, blocks });
    this.forgetChanges();
  }

  forgetChanges() {
    this.written = new Set(); // the numbers of blocks
    this.cutFrom = null; // the first block that shrinking has dropped
  }

  // Fills as much of `target` as the file has, and says how many bytes that is.
  read(target, position) {
    const length = Math.max(0, Math.min(target.length, this.size - position));
    target.fill(0, 0, length);
    for (const { number, start, done, count } of pieces(position, length)) {
      target.set(this.blocks[number]?.subarray(start, start + count) ?? [], done);
    }
    return length;
  }

  write(source, position) {
    for (const { number, start, done, count } of pieces(position, source.length)) {
      if (this.blocks[number]?.length !== BLOCK) {
        const whole = new Uint8Array(BLOCK);
        whole.set(this.blocks[number] ?? []);
        this.blocks[number] = whole;
      }
      this.blocks[number].set(source.subarray(done, done + count), start);
      this.written.add(number);
      this.size = Math.max(this.size, position + done + count);
    }
    return source.length;
  }

  truncate(size) {
    if (size < this.size) {
      const last = Math.floor(size / BLOCK);
      const remainder = this.blocks[last]?.slice(0, size % BLOCK) ?? [];
      this.blocks = this.blocks.slice(0, last);
      this.cutFrom = Math.min(last, this.cutFrom ?? last);
      this.write(remainder, last * BLOCK);
    }
    this.size = size;
  }
}

// A run of bytes, block by block: where each piece starts in its block, and how many bytes came before it.
function* pieces(position, length) {
  for (let done = 0; done < length;) {
    const start = (position + done) % BLOCK;
    const count = Math.min(BLOCK - start, length - done);
    yield { number: Math.floor((position + done) / BLOCK), start, done, count };
    done += count;
  }
}
