import { type KeyboardEvent, useState } from "react";

export function Voucher({ discount, onApply }: { discount: number; onApply: (discount: number) => void }) {
  const [code, setCode] = useState("");
  const [isRefused, setIsRefused] = useState(false);

  function apply() {
    const isKnown = code.trim().toUpperCase() === "EMBER";
    setIsRefused(!isKnown);
    onApply(isKnown ? 10 : 0);
  }

  function applyOnEnter(event: KeyboardEvent) {
    if (event.key !== "Enter") return;
    event.preventDefault();
    apply();
  }

  return (
    <div className="mt-3 text-sm">
      <div className="flex gap-3">
        <input
          data-testid="voucher"
          aria-label="Voucher code"
          placeholder="Voucher code"
          onKeyDown={applyOnEnter}
          value={code}
          onChange={(event) => setCode(event.target.value)}
          className="min-w-0 grow rounded-sm border border-line bg-surface px-5 py-3.5 hover:border-accent"
        />
        <button
          type="button"
          data-testid="apply"
          onClick={apply}
          className="rounded-sm border border-accent px-6 font-semibold text-accent hover:bg-mist"
        >
          Apply
        </button>
      </div>
      {isRefused && (
        <p role="alert" data-testid="voucher-error" className="mt-2 text-danger">
          We do not know that code.
        </p>
      )}
      {discount > 0 && <p className="mt-2 text-accent">€{discount} has been taken off.</p>}
    </div>
  );
}
