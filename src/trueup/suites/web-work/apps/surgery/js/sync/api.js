async function getJson(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  return response.json();
}

export function loadExport() {
  return getJson("data/practice.json");
}

export async function fetchChanges() {
  return (await getJson("/api/changes")).records;
}

export async function putChange(key, request) {
  const response = await fetch(`/api/${key}`, {
    method: "PUT",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(request),
  });
  return { status: response.status, body: await response.json() };
}
