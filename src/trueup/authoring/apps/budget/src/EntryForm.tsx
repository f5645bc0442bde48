import { type SubmitEvent, useState } from "react";
import data from "./data.json";
import type { Spending } from "./ledger";

const field = "h-11 min-w-0 border border-line bg-surface px-3 hover:border-ink";

export function EntryForm({ onAdd }: { onAdd: (spending: Spending) => void }) {
  const [name, setName] = useState("");
  const [envelope, setEnvelope] = useState(data.envelopes[0].name);
  const [amount, setAmount] = useState("");
  const [error, setError] = useState("");

  function submit(event: SubmitEvent) {
    event.preventDefault();
    const cents = Math.round(Number(amount) * 100);
    if (!name.trim()) return setError("Say what it was for.");
    if (!Number.isFinite(cents) || cents <= 0) return setError("Enter an amount above zero, such as 12.50.");
    onAdd({ name: name.trim(), envelope, cents });
    setName("");
    setAmount("");
    setError("");
  }

  return (
    <form onSubmit={submit} className="grid grid-cols-2 gap-2 text-sm lg:grid-cols-[2fr_1.2fr_1fr_1fr]">
      <input
        data-testid="name"
        aria-label="What for"
        placeholder="What for"
        value={name}
        onChange={(event) => setName(event.target.value)}
        className={field}
      />
      <select
        data-testid="envelope"
        aria-label="Envelope"
        value={envelope}
        onChange={(event) => setEnvelope(event.target.value)}
        className={field}
      >
        {data.envelopes.map((option) => (
          <option key={option.name}>{option.name}</option>
        ))}
      </select>
      <input
        data-testid="amount"
        aria-label="Amount"
        placeholder="Amount"
        inputMode="decimal"
        value={amount}
        onChange={(event) => setAmount(event.target.value)}
        className={field}
      />
      <button type="submit" data-testid="add" className="h-11 bg-accent px-3 font-semibold text-on-accent hover:bg-ink">
        Add entry
      </button>
      {error && (
        <p role="alert" data-testid="error" className="col-span-full text-danger">
          {error}
        </p>
      )}
    </form>
  );
}
