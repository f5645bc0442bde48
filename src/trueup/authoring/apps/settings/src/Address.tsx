import { useState } from "react";
import data from "./data.json";
import { Row } from "./Row";

export function Address() {
  const [handle, setHandle] = useState(data.handle);

  return (
    <Row label="Page name" hint="It gives your archive its address.">
      <input
        data-testid="handle"
        aria-label="Page name"
        value={handle}
        onChange={(event) => setHandle(event.target.value)}
        className="w-full rounded-lg border border-line bg-surface px-3 py-2 hover:border-accent"
      />
      <p data-testid="address" className="mt-2 text-sm text-accent">
        fernwire.example/{handle.trim().toLowerCase().replaceAll(" ", "-")}
      </p>
    </Row>
  );
}
