async function request(url, options) {
  const response = await fetch(url, options);
  if (!response.ok) throw new Error(`The server answered ${response.status}`);
  return response.json();
}

function post(url, body) {
  return request(url, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });
}

export function fetchSnapshot() {
  return request("data/depot.json");
}

/** Books the carrier. Resolves to `{ tracking }`. */
export function postShipment(order, picks) {
  return post("/api/shipments", { order: order.id, total: order.quote.total, picks });
}
