// The figures and charts of each kind of game.

/** @import {RequestError} from "./api.js" */
/** @import {Totals} from "./types.js" */
import { Latest, request } from "./api.js";
import { drawChart } from "./chart.js";
import { byId, make, setPressed, showFigures } from "./dom.js";
import { gamesTable } from "./games.js";
import { capital, percent, seconds, sentence } from "./words.js";

/** The win rate is charted over half of the games at a time, within these bounds. */
const [SHORTEST_RUN, LONGEST_RUN] = [5, 20];
const LATEST_GAMES = 5;
const RETRY_MS = 2000;

const asked = new Latest();
/** @type {Totals | undefined} */
let shown;

export function openStatistics() {
  return asked.run((options) => request("GET", "statistics", undefined, options), showKinds, showFault);
}

/** @param {RequestError} error */
function showFault({ message, status }) {
  Object.assign(byId("statistics-fault"), { textContent: sentence(message), hidden: false });
  if (status === 0) setTimeout(() => byId("statistics").hidden || openStatistics(), RETRY_MS);
}

/** @param {Totals[]} kinds */
function showKinds(kinds) {
  byId("statistics-fault").hidden = true;
  byId("no-statistics").hidden = kinds.length > 0;
  byId("some-statistics").hidden = kinds.length === 0;
  const buttons = kinds.map((totals) => {
    const button = make("button", { type: "button", class: "small" }, capital(totals.kind));
    button.addEventListener("click", () => {
      for (const other of buttons) setPressed(other, other === button);
      show(totals);
    });
    return button;
  });
  byId("kinds").replaceChildren(...buttons);
  const lastPlayed = kinds.map(({ recent }) => Date.parse(recent.at(-1)?.ended ?? "") || 0);
  buttons[lastPlayed.indexOf(Math.max(...lastPlayed))]?.click();
}

/** @param {Totals} totals */
function show(totals) {
  shown = totals;
  showFigures(byId("totals"), {
    Played: totals.played,
    Won: percent(totals.win_rate),
    "Streak / best": `${totals.streak} / ${totals.best_streak}`,
    "Best time": totals.best_time_s === null ? "–" : seconds(totals.best_time_s),
    "Without flags": totals.best_flagless_time_s === null ? "–" : seconds(totals.best_flagless_time_s),
    "Best 3BV/s": totals.best_bbbv_per_s?.toFixed(2) ?? "–",
  });
  const latest = totals.recent.slice(-LATEST_GAMES).reverse();
  byId("best-games").replaceChildren(
    gamesTable(totals.best, ["Time", "3BV", "3BV/s", "Day"], "Win a fresh board without help to set one."),
  );
  byId("latest-games").replaceChildren(gamesTable(latest, ["Outcome", "Time", "3BV", "Day"], ""));
  drawCharts(totals);
}

/** @param {Totals} totals */
function drawCharts({ recent, earlier_best_s = Infinity }) {
  const times = recent.filter((game) => game.ranked).map((game) => game.time_s);
  drawChart(byId("time-chart"), {
    line: times.map((_, i) => Math.min(earlier_best_s, ...times.slice(0, i + 1))),
    dots: times.map((value) => ({ value, title: seconds(value) })),
    unit: "",
    noun: "win",
    tooFew: "The chart starts with the second ranked win.",
    summary: `The last ${times.length} ranked wins took ${seconds(Math.min(...times))} to ${seconds(Math.max(...times))}.`,
  });
  // Only whole runs are charted: the rate of the first game alone would be 0% or 100%.
  const run = Math.min(Math.max(recent.length >> 1, SHORTEST_RUN), LONGEST_RUN);
  const rates = recent
    .slice(run - 1)
    .map((_, i) => recent.slice(i, i + run).filter((game) => game.result === "won").length / run);
  byId("rate-run").textContent = `${run}`;
  drawChart(byId("rate-chart"), {
    line: rates.map((rate) => 100 * rate),
    range: [0, 100],
    unit: "%",
    noun: "game",
    tooFew: `The chart starts after ${SHORTEST_RUN + 1} games.`,
    summary: `The win rate over the latest games is ${percent(rates.at(-1) ?? 0)}.`,
  });
}

new ResizeObserver(() => shown && drawCharts(shown)).observe(byId("time-chart"));
