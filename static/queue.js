// An evening's taps on this device's storage, which all its tabs share.
//
// A tap *waits* until the server has answered for it. When the server halts at one, it and all behind it become a
// *hold*, which stays until someone deals with it. Each has a key of its own: tabs cannot lock the storage, so none
// may rewrite a list that another is adding to.

// A tap that follows a refusal sooner than this was on its way before the refusal could be read.
const MS_TO_READ = 1500;

// crypto.randomUUID does not exist on plain http.
const newId = () => [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("-");
const inOrder = (one, other) => one.order - other.order || (one.id < other.id ? -1 : 1);
const nextIn = (list) => (list.length ? list[list.length - 1].order + 1 : 0);

function shelf(prefix) {
  return {
    all: () =>
      Object.keys(localStorage).filter((key) => key.startsWith(prefix))
        .map((key) => JSON.parse(localStorage.getItem(key))).filter(Boolean).sort(inOrder),
    put: (item) => localStorage.setItem(prefix + item.id, JSON.stringify(item)),
    remove: (item) => localStorage.removeItem(prefix + item.id),
  };
}

// Leaves out each Undo that takes a tap back, together with that tap.
export function standing(taps) {
  const takenBack = new Set(taps.map((each) => each.takes_back));
  const ids = new Set(taps.map((each) => each.id));
  return taps.filter((each) => !takenBack.has(each.id) && !ids.has(each.takes_back));
}

export class TapQueue {
  // `stamp()` gives what a tap is made against: { after, device }.
  constructor(address, stamp) {
    this.stamp = stamp;
    this.tapShelf = shelf(`${address}/tap/`);
    this.holdShelf = shelf(`${address}/hold/`);
    // The first release kept one list.
    const old = JSON.parse(localStorage.getItem(address));
    old?.taps.forEach((each, order) => this.tapShelf.put({ ...each, order, after: old.revision }));
    localStorage.removeItem(address);
  }

  // Another tab may be half way through moving taps into a hold.
  get waiting() {
    const held = new Set(this.holds.flatMap((hold) => hold.covers));
    return this.tapShelf.all().filter((each) => !held.has(each.id));
  }

  // Newest first.
  get holds() {
    return this.holdShelf.all().reverse();
  }

  add(tap, label, more = {}) {
    const order = nextIn(this.tapShelf.all());
    this.tapShelf.put({ id: newId(), order, made: Date.now(), tap, label, ...this.stamp(), ...more });
  }

  // The last tap may have been counted, with its answer lost. So it stays, and the server cancels the pair.
  takeBack(label) {
    const last = standing(this.waiting).pop();
    const canTakeBack = last && !last.isUndo;
    this.add({ do: "undo" }, label, { isUndo: true, takes_back: canTakeBack ? last.id : undefined });
  }

  // `moved` is whether the table has changed since the batch was sent.
  settle(batch, { halted, refusal, offers }, moved) {
    const stop = halted ? batch.findIndex((each) => each.id === halted.tap) : batch.length;
    batch.slice(0, stop).forEach(this.tapShelf.remove);
    if (moved && stop) this.passHolds();
    if (halted) this.hold(batch[stop], halted.why, refusal, offers);
  }

  // Fresh taps have gone in. The offers no longer fit, and a refusal that held nothing up has been dealt with.
  passHolds() {
    for (const hold of this.holds) {
      if (!hold.taps.length && Date.now() - hold.since > MS_TO_READ) this.holdShelf.remove(hold);
      else if (!hold.passed) this.holdShelf.put({ ...hold, offers: [], passed: true });
    }
  }

  hold(first, why, message, offers = []) {
    const waiting = this.waiting;
    if (!waiting.some((each) => each.id === first.id)) return; // another tab has had this answer
    const taps = standing(waiting);
    if (!taps.some((each) => each.id === first.id)) {
      // It was taken back while the answer was on its way, so it holds nothing up.
      return [first, ...waiting.filter((each) => each.takes_back === first.id)].forEach(this.tapShelf.remove);
    }
    const refused = why === "refused" ? taps.shift() : null;
    const before = this.holdShelf.all();
    const last = before[before.length - 1];
    const joins = !refused && last && !last.refused && !last.passed;
    this.holdShelf.put({
      id: joins ? last.id : first.id,
      order: nextIn(before),
      since: Date.now(),
      covers: waiting.map((each) => each.id),
      taps: joins ? [...last.taps, ...taps] : taps,
      refused,
      message,
      offers,
    });
    waiting.forEach(this.tapShelf.remove);
    before.filter((hold) => !hold.taps.length).forEach(this.holdShelf.remove);
  }

  // Held taps go again as new ones, made against the table that is on the screen now.
  release(hold, offer) {
    this.discard(hold);
    if (offer) this.add(JSON.parse(offer.tap), offer.label);
    for (const { tap, label, isUndo } of hold.taps) this.add(tap, label, { isUndo });
  }

  discard(hold) {
    for (const id of hold.covers) this.tapShelf.remove({ id });
    this.holdShelf.remove(hold);
  }
}
