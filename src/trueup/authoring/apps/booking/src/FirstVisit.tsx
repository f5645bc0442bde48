import { useState } from "react";

export function FirstVisit() {
  const [isOpen, setIsOpen] = useState(false);

  return (
    <div className="mt-4 text-sm">
      <button
        type="button"
        data-testid="first-visit"
        aria-expanded={isOpen}
        onClick={() => setIsOpen(!isOpen)}
        className="border-b border-ember py-2 font-medium text-ember hover:text-on-accent"
      >
        Is this your first visit?
      </button>
      {isOpen && (
        <p data-testid="advice" className="mt-3 text-mist">
          Bring a swimsuit and arrive ten minutes early.
        </p>
      )}
    </div>
  );
}
