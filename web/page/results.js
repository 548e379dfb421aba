// The panels that look back: the review, the result to share and the statistics.
import { chosenFile, copyField, download, field, make, part, setText } from "./dom.js";
import { ask, latest } from "./engine.js";
import { fillers, handle } from "./panel.js";

/** @type {Record<string, string>} */
const GRADE_CLASSES = { best: "exact", great: "exact", good: "misplaced", fair: "misplaced" };

async function fillReview() {
  const { summary, turns } = await ask("review");
  setText("review-summary", summary.join(" "));
  part("review-turns").replaceChildren(...turns.map(({ guess, grade, codes, remark }, index) => {
    const badge = make("span", `grade ${GRADE_CLASSES[grade] ?? "absent"}`, grade);
    const head = make("div", "row", make("span", "number", String(index + 1)), make("b", "", guess), badge, make("small", "", `codes ${codes}`));
    return make("li", "", head, make("p", "", remark));
  }));
}

function fillShare() {
  const lines = (latest.table?.view.share ?? "").split("\n");
  const link = latest.table?.view.daily ? `daily=${latest.table.view.game}&date=${latest.table.view.daily}` : `id=${latest.table?.view.id}`;
  // A path on this disk is of no use to anybody else.
  if (location.protocol.startsWith("http")) lines.push(`${location.origin}${location.pathname}#${link}`);
  field("share-text").value = lines.join("\n");
  part("share-text").setAttribute("rows", String(Math.min(lines.length + 2, 16)));
  return copyField("share-text");
}

/** @param {number[]} lengths */
function winChart(lengths) {
  const chart = make("div", "chart", ...lengths.map((wins, index) => {
    const bar = make("i", "");
    bar.style.setProperty("--share", String(wins / Math.max(...lengths, 1)));
    return make("span", "", make("b", "", wins ? String(wins) : ""), bar, make("small", "", String(index + 1)));
  }));
  chart.setAttribute("role", "img");
  chart.setAttribute("aria-label", lengths.map((wins, index) => `${wins} in ${index + 1}`).join(", "));
  return chart;
}

async function fillStats() {
  part("stats-games").replaceChildren(...(await ask("stats")).map(({ title, figures, lengths }) => {
    const listed = figures.map(([name, figure]) => make("div", "", make("dt", "", name), make("dd", "", figure)));
    const chart = lengths.some(Boolean) ? [make("small", "", "Wins by number of guesses"), winChart(lengths)] : [];
    return make("div", "card", make("h3", "", title), make("dl", "figures", ...listed), ...chart);
  }));
}

export function setUpResults() {
  Object.assign(fillers, { review: fillReview, share: fillShare, stats: fillStats });
  handle("export", "click", async () => download("codecrack-history.jsonl", "application/x-ndjson", await ask("export")));
  handle("import", "change", async () => {
    const account = await ask("import", null, (await chosenFile("import")).bytes);
    await fillStats();
    return account;
  });
}
