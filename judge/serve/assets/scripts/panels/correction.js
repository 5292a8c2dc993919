// Correcting a case, and leaving one out. The server rewrites the tests, so the commands read the same.

import { bench } from "../state/bench.js";
import { runJob } from "../state/server.js";
import { byId, find } from "../widgets/dom.js";
import { setUndoably, toast } from "../widgets/toast.js";

/**
 * Gives the error, if there is one.
 * @param {"correct" | "leave-out" | "add"} job @param {object} details @param {string} news
 */
export async function rewriteTests(job, details, news) {
  const { question } = bench;
  const request = bench.request(details);
  const { result, error = "" } = await runJob(job, request);
  if (!result) return error;
  const isOutdated = Object.keys(result.set).some(
    (name) => bench.get(name) !== (request.fields[name] || ""),
  );
  if (question !== bench.question || isOutdated) return "The tests changed meanwhile. Try again.";
  setUndoably(result.set, news);
  return "";
}

/** @param {Case} one */
export async function leaveOut({ name }) {
  const error = await rewriteTests("leave-out", { case: name }, `Left out ${name}.`);
  if (error) toast(error);
}

/** @param {Case} one */
export function correct({ name, input, expected }) {
  const dialog = find("#correction", HTMLDialogElement);
  const inputBox = find("#corrected-input", HTMLTextAreaElement);
  const answerBox = find("#corrected-answer", HTMLTextAreaElement);
  byId("correction-title").textContent = `Correct ${name}`;
  byId("correction-error").textContent = "";
  inputBox.value = input;
  answerBox.value = expected;
  byId("cancel-correction").onclick = () => dialog.close();
  dialog.onsubmit = async (event) => {
    event.preventDefault();
    const details = { case: name, input: inputBox.value, expected: answerBox.value };
    const error = await rewriteTests("correct", details, `Corrected ${name}.`);
    byId("correction-error").textContent = error;
    if (!error) dialog.close();
  };
  dialog.showModal();
}
