// Runs JSMinesweeper's probability engine, from the checkout that the argument names.
// The first line of input is the positions. Each later line asks for some passes over
// them, and is answered with their CPU time and each cell's chance of a mine.
const fs = require("node:fs");
const path = require("node:path");
const readline = require("node:readline");

const sources = [
  "Utility/PrimeSieve.js",
  "Utility/Binomial.js",
  "Utility/Compression.js",
  "client/Tile.js",
  "client/Board.js",
  "client/solver_main.js",
  "client/solver_probability_engine.js",
].map((file) => fs.readFileSync(path.join(process.argv[1], "Minesweeper", file), "utf8"));

// The sources are a page's scripts, which expect one scope and the page's binomials.
const peer = new Function("console", `${sources.join("\n")}
  const binomialCache = new BinomialCache(5000, 500, new Binomial(65000, 500));
  const analysisMode = false;
  return { Board, ProbabilityEngine, playStyle: PLAY_STYLE_EFFICIENCY };`)({ log() {} });

// The engine also looks for dead cells and searches sealed regions. Only its odds are compared.
for (const step of ["getCandidateDeadLocations", "checkCandidateDeadLocations", "checkEdgeIsIsolated"]) {
  peer.ProbabilityEngine.prototype[step] = () => {};
}

/**
 * Does what the peer's solver has done by the time that it calls the engine: marks the
 * mines that a single clue shows, and lists the frontier. None of this is timed.
 * @param {{position: string[], mines: number}} input
 * @returns {{count: () => any, risks: (engine: any) => number[]}}
 */
function prepare({ position, mines }) {
  const board = new peer.Board(0, position[0].length, position.length, mines, 0, "safe");
  const chars = position.join("");
  const open = board.tiles.filter((tile) => /\d/.test(chars[tile.index]));
  for (const tile of open) tile.setValue(Number(chars[tile.index]));
  for (const tile of open) {
    const covered = board.getAdjacent(tile).filter((other) => other.isCovered());
    if (covered.length === tile.getValue()) for (const other of covered) other.setFoundBomb();
  }
  const isUndecided = (tile) => tile.isCovered() && !tile.isSolverFoundBomb();
  const clues = open.filter((tile) => board.getAdjacent(tile).some(isUndecided));
  const frontier = [...new Set(clues.flatMap((tile) => board.getAdjacent(tile).filter(isUndecided)))];
  const cellsLeft = board.tiles.filter(isUndecided).length;
  const minesLeft = mines - board.tiles.filter((tile) => tile.isSolverFoundBomb()).length;
  const options = { verbose: false, playStyle: peer.playStyle }; // a style that does not stop at a safe cell
  return {
    count() {
      const engine = new peer.ProbabilityEngine(board, clues, frontier, cellsLeft, minesLeft, options);
      engine.process();
      return engine;
    },
    risks: (engine) =>
      board.tiles.map((tile) => (isUndecided(tile) ? 1 - engine.getProbability(tile) : Number(tile.isCovered()))),
  };
}

let jobs;
readline.createInterface({ input: process.stdin }).on("line", (line) => {
  if (!jobs) {
    jobs = JSON.parse(line).map(prepare);
    return;
  }
  const start = process.cpuUsage();
  for (let pass = 0; pass < Number(line); pass++) for (const job of jobs) job.count();
  const { user, system } = process.cpuUsage(start);
  console.log(JSON.stringify({ microseconds: user + system, risks: jobs.map((job) => job.risks(job.count())) }));
});
