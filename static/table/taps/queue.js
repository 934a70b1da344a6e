// An evening's taps on this device's storage, which all its tabs share.
//
// A tap *waits* until the server has answered for it. When the server *halts* at one, that tap, those behind it and
// every new one are *held* until someone deals with them. A refusal with nothing behind it holds nothing. Each tap has
// a key of its own: tabs cannot lock the storage, so none may rewrite a list that another is adding to.

// A tap that follows a refusal sooner than this was on its way before the refusal could be read.
const MS_TO_NOTICE = 1500;
const MS_TO_READ = 6000;

// crypto.randomUUID does not exist on plain http.
const newId = () => [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("-");
const inOrder = (one, other) => one.order - other.order || (one.id < other.id ? -1 : 1);
const lastOf = (list) => list[list.length - 1];
const read = (key) => JSON.parse(localStorage.getItem(key));
const keysUnder = (prefix) => Object.keys(localStorage).filter((key) => key.startsWith(prefix));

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
    this.tapPrefix = `${address}/tap/`;
    this.haltKey = `${address}/halt`;
    this.convertOldHalts(address);
  }

  // Release 2 kept a list of held taps for each halt.
  convertOldHalts(address) {
    const holdKeys = keysUnder(`${address}/hold/`);
    const holds = holdKeys.map(read).sort(inOrder).filter((hold) => hold.taps.length);
    if (holds.length) this.halt = { message: holds[0].message, refused: holds[0].refused, offers: [], holds: true };
    holds.flatMap((hold) => hold.taps).forEach((each, at, all) => this.put({ ...each, order: at - all.length }));
    for (const key of holdKeys) localStorage.removeItem(key);
  }

  put(queued) {
    localStorage.setItem(this.tapPrefix + queued.id, JSON.stringify(queued));
  }

  remove(taps) {
    for (const { id } of taps) localStorage.removeItem(this.tapPrefix + id);
  }

  get taps() {
    return keysUnder(this.tapPrefix).map(read).filter(Boolean).sort(inOrder);
  }

  // The server's last halt, or null: { message, refused, offers, since, revision, holds, changing, unread }.
  get halt() {
    return read(this.haltKey);
  }

  set halt(halt) {
    if (halt) localStorage.setItem(this.haltKey, JSON.stringify(halt));
    else localStorage.removeItem(this.haltKey);
  }

  // The taps are read first, since another tab may be half way through holding or releasing them.
  get waiting() {
    const { taps } = this;
    return this.halt?.holds ? [] : taps;
  }

  // Those that were tapped in place of the refused one come first.
  get held() {
    const taps = this.halt?.holds ? standing(this.taps) : [];
    return [...taps.filter((each) => each.instead), ...taps.filter((each) => !each.instead)];
  }

  // `shown` is how the tap is shown while it is kept here: { label, isUndo }.
  add(tap, shown, more = this.halt?.changing ? { instead: true } : {}) {
    const order = (lastOf(this.taps)?.order ?? -1) + 1;
    this.put({ id: newId(), order, made: Date.now(), tap, ...shown, ...this.stamp(), ...more });
  }

  // An Undo of the last tap that is still here, or else of the last that the server took.
  takeBack(label) {
    const { halt } = this;
    const last = lastOf(halt?.changing ? this.held.filter((each) => each.instead) : standing(this.taps));
    const undo = [{ do: "undo" }, { label, isUndo: true }];
    if (!last || last.isUndo) return this.add(...undo);
    // A waiting tap may have been counted, with its answer lost. So it stays, and the server cancels the pair.
    if (!halt?.holds) return this.add(...undo, { takes_back: last.id });
    this.remove([last]);
    if (!this.held.length) this.discard();
  }

  settle(batch, { halted, refusal, offers, revision }) {
    const stop = halted ? batch.findIndex((each) => each.id === halted.tap) : batch.length;
    this.remove(batch.slice(0, stop));
    if (halted) this.hold(batch[stop], halted.why, refusal, offers, revision);
  }

  // Drops a refusal that holds nothing, if the table has moved past it. One that cannot have been read yet only loses
  // its offers, and the time that it has left is returned.
  passRefusal(revision) {
    const { halt } = this;
    if (!halt || halt.holds || revision <= halt.revision) return 0;
    const age = Date.now() - halt.since;
    const stays = age < (halt.unread ? MS_TO_READ : MS_TO_NOTICE);
    if (!stays) this.halt = null;
    else if (!halt.unread) this.halt = { ...halt, offers: [], unread: true };
    return stays ? MS_TO_READ - age : 0;
  }

  hold(first, why, message, offers, revision) {
    const { waiting } = this;
    if (!waiting.some((each) => each.id === first.id)) return; // another tab has had this answer
    const taps = standing(waiting);
    if (!taps.some((each) => each.id === first.id)) {
      // It was taken back while the answer was on its way, so it holds nothing up.
      return this.remove([first, ...waiting.filter((each) => each.takes_back === first.id)]);
    }
    const refused = why === "refused" ? first : null;
    const holds = !refused || taps.length > 1;
    this.halt = { message, refused, offers, since: Date.now(), revision, holds };
    if (refused) this.remove(holds ? [refused] : waiting);
  }

  // From now on, new taps take the refused one's place, ahead of those held behind it.
  change() {
    this.halt = { ...this.halt, offers: [], changing: true };
  }

  // Held taps go again as new ones, made against the table that is on the screen now.
  release(offer) {
    const { held, halt } = this;
    const old = halt.holds ? this.taps : [];
    if (offer) this.add(JSON.parse(offer.tap), { label: offer.label }, {});
    for (const { tap, label, isUndo } of held) this.add(tap, { label, isUndo }, {});
    this.remove(old);
    this.halt = null;
  }

  discard() {
    if (this.halt.holds) this.remove(this.taps);
    this.halt = null;
  }
}
