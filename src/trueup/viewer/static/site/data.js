// Data arrives as scripts that call `trueupData`, since a page opened from disk may not fetch.
const DATA = "trueup-data";
const KEPT = 40;
const loading = new Map();

window.trueupData = (json) => {
  document.currentScript.carried = JSON.parse(json);
};

function request(path) {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = path;
    script.onload = script.onerror = () => {
      script.remove();
      if ("carried" in script) return resolve(script.carried);
      loading.delete(path);
      reject(new Error(`${path} could not be loaded. If the viewer was stopped or the run has changed, reload.`));
    };
    document.head.append(script);
  });
}

/** The value that a data file holds. The latest few are kept. */
export function load(path) {
  const found = loading.get(path) ?? request(path);
  loading.delete(path);
  loading.set(path, found);
  if (loading.size > KEPT) loading.delete(loading.keys().next().value);
  return found;
}

/** The index, in which each trial points at its task and agent, and each task holds its trials by agent. */
export async function loadIndex() {
  const index = await request(`${DATA}/index.js`);
  index.agents.forEach((agent, at) => {
    agent.color = `var(--series-${at % 8})`;
  });
  for (const task of index.tasks) task.trials = new Map(index.agents.map((agent) => [agent, []]));
  for (const trial of index.trials) {
    trial.task = index.tasks[trial.task];
    trial.agent = index.agents[trial.agent];
    trial.task.trials.get(trial.agent).push(trial);
  }
  index.agentNamed = new Map(index.agents.map((agent) => [agent.name, agent]));
  index.taskNamed = new Map(index.tasks.map((task) => [task.id, task]));
  index.tags = [...new Set(index.tasks.flatMap((task) => task.tags))].sort();
  return index;
}

/** Save a file of the site. From disk, a plain link would open it in the site's place. */
export async function download(name) {
  const href = URL.createObjectURL(new Blob([await request(`${DATA}/${name}.js`)]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

export const loadTrial = (trial) => load(`${DATA}/trials/${trial.key}/trial.js`);
export const loadTask = (task) => load(`${DATA}/tasks/${task.key}/task.js`);
export const thumbnailOf = (trial) => `${DATA}/trials/${trial.key}/thumbnail.jpg`;
