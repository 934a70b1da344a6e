// A second Python, with NumPy, that works out odds so that the app is free for taps. It starts with the first question.
import { offer } from "./calls.js";
import { startPython, taken } from "./python.js";

const ready = startPython("referee", "numpy").then((pyodide) =>
  pyodide.runPython(`
from companion.odds import remote
remote.prepare()
lambda question: remote.work_out(question.to_bytes())
`)
);

offer({ workOut: async (question) => taken((await ready)(question)) });
