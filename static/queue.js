// Taps wait here, in order and on the device's storage, until the server has answered for them.
import { ask } from "./link.js";

const MOST_IN_A_BATCH = 200;
const RETRY_MS = 400;
const NEVER_ACCEPTED = [400, 404, 413];

// crypto.randomUUID does not exist on plain http.
const newId = () => [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("-");

export class TapQueue {
  #sending = null;

  // `answered(view, dropped)` is told of each answer, and `stuck(message)` of each failure to get one.
  constructor({ address, token, revision, answered, stuck }) {
    Object.assign(this, { address, token, answered, stuck });
    const kept = JSON.parse(localStorage.getItem(address));
    this.taps = kept?.taps ?? [];
    this.revision = kept?.revision ?? revision;
  }

  add(tap, label) {
    this.taps.push({ id: newId(), tap, label });
    this.send();
    this.#keep();
  }

  // Resolves once nothing is waiting.
  send() {
    return (this.#sending ??= this.#drain().finally(() => {
      this.#sending = null;
      if (this.taps.length) this.send();
    }));
  }

  async #drain() {
    while (this.taps.length) {
      const batch = this.taps.slice(0, MOST_IN_A_BATCH);
      const { status, body } = await ask(`${this.address}/taps`, {
        method: "POST",
        headers: { "Content-Type": "application/json", "X-CSRFToken": this.token },
        body: JSON.stringify({ after: this.revision, taps: batch.map(({ id, tap }) => ({ id, tap })) }),
      });
      if (status === 200) this.#settle(batch.length, body);
      else if (NEVER_ACCEPTED.includes(status) && !body.stale_token) this.#giveUp(body.message);
      else await this.#recover(body);
    }
  }

  #settle(sent, view) {
    const answered = this.taps.splice(0, view.halted ? this.taps.length : sent);
    this.revision = view.revision;
    this.#keep();
    this.answered(view, answered.slice(sent - view.dropped).map(({ label }) => label));
  }

  #giveUp(refusal) {
    const dropped = this.taps.splice(0).map(({ label }) => label);
    this.#keep();
    this.answered({ refusal }, dropped);
  }

  async #recover({ message, stale_token }) {
    if (stale_token) this.token = (await ask(`${this.address}/view`)).body.token ?? this.token;
    else this.stuck(message ?? "The app did not take the taps.");
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }

  #keep() {
    if (this.taps.length) localStorage.setItem(this.address, JSON.stringify({ revision: this.revision, taps: this.taps }));
    else localStorage.removeItem(this.address);
  }
}
