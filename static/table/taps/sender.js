// Carries the queue's taps to the server, and brings back views of the table.
import { ask, askIfChanged } from "../../link.js";

const MOST_IN_A_BATCH = 200;
const RETRY_MS = 400;
const LONGEST_PATIENCE_MS = 6000;
const UNREADABLE = [400, 413];

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

function asSent({ id, tap, after, device, takes_back, made = Date.now() }) {
  return { id, tap, after, device, takes_back, waited: Math.max(0, Date.now() - made) / 1000 };
}

export class TapSender {
  // `arrived(view)` is told of each view, and `changed()` whenever the queue or `trouble` may have changed.
  constructor({ address, token, view, queue, arrived, changed }) {
    Object.assign(this, { address, token, view, queue, arrived, changed });
    this.trouble = null; // the last request's { status, body }, if it failed
    this.sending = null;
    this.lastRequest = 0;
    this.failures = 0;
  }

  // Resolves once nothing is waiting, or an attempt has failed. The attempts go on either way.
  send() {
    if (!this.sending) {
      this.sending = this.drain().finally(() => {
        this.sending = null;
        if (this.queue.waiting.length) pause(this.trouble ? RETRY_MS : 0).then(() => this.send());
      });
    }
    return this.sending;
  }

  async drain() {
    let most = MOST_IN_A_BATCH;
    for (let batch; (batch = this.queue.waiting.slice(0, most)).length;) {
      const { status, body } = await this.post("taps", { after: batch[0].after, taps: batch.map(asSent) });
      if (status === 200) {
        this.queue.settle(batch, body);
        this.accept(body);
      } else if (!UNREADABLE.includes(status) || body.stale_token) {
        return this.report({ status, body });
      } else if (batch.length > 1) {
        most = 1; // to find which of them it is
      } else {
        this.queue.hold(batch[0], "refused", body.message, [], this.view.revision);
        this.report(null);
      }
    }
  }

  async takeOver() {
    await this.send();
    const answer = await this.post("take-over", {});
    if (answer.status !== 200) this.report(answer);
    else if (answer.body.revision >= this.view.revision) this.accept(answer.body);
  }

  async post(path, content) {
    this.lastRequest++;
    const attempt = () =>
      ask(`${this.address}/${path}`, {
        method: "POST",
        headers: { "Content-Type": "application/json", "X-CSRFToken": this.token },
        body: JSON.stringify(content),
        // A link that is slow, and not dead, must get an answer through in the end.
        patience: this.failures % 3 === 2 ? LONGEST_PATIENCE_MS : undefined,
      });
    const answer = await attempt();
    if (!answer.body.stale_token) return answer;
    this.token = (await ask(`${this.address}/view`)).body.token ?? this.token;
    return attempt();
  }

  // With `anyway`, the view is fetched even if the table has not changed.
  async poll(anyway = false) {
    if (anyway) this.view.version = "";
    if (this.queue.waiting.length) {
      await this.send();
      if (!anyway || this.trouble) return;
    }
    const request = ++this.lastRequest;
    const answer = await askIfChanged(`${this.address}/view?after=${this.view.revision}`, this.view.version);
    if (request !== this.lastRequest) return; // a later request has the newer table
    if (answer.status === 200) this.accept(answer.body);
    else this.report(answer.status === 304 ? null : answer);
  }

  accept(view) {
    const before = this.view;
    this.view = view;
    this.token = view.token ?? this.token;
    this.arrived(view, before);
    this.report(null);
  }

  report(trouble) {
    this.trouble = trouble;
    this.failures = trouble ? this.failures + 1 : 0;
    this.changed();
  }
}
