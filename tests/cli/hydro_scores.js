// Scores the configurations on standard input, for a solver that fails only 1.in. Hydro's own code gives each subtask
// and test its points. It is TypeScript, so it is translated as it is loaded.
const fs = require("fs");
const typescript = require("typescript");
require.extensions[".ts"] = (module, path) =>
  module._compile(typescript.transpile(fs.readFileSync(path, "utf8"), { module: "commonjs", target: "es2020" }), path);
Math.sum = (numbers) => numbers.reduce((sum, number) => sum + number, 0);
const { normalizeSubtasks } = require("@hydrooj/utils/lib/common.ts");

const score = ({ subtasks }) =>
  Math.sum(normalizeSubtasks(subtasks, (name) => name).map(({ type, score, cases }) => {
    const earned = cases.map((test) => (test.input === "1.in" ? 0 : test.score));
    return { min: Math.min(score, ...earned), max: Math.max(...earned), sum: Math.sum(earned) }[type];
  }));
console.log(JSON.stringify(JSON.parse(fs.readFileSync(0, "utf8")).map(score)));
