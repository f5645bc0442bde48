import { useEffect, useState } from "react";

const BAKING_SECONDS = 35 * 60;

export function Timer() {
  const [left, setLeft] = useState(BAKING_SECONDS);
  const [isStarted, setIsStarted] = useState(false);
  const isRunning = isStarted && left > 0;

  useEffect(() => {
    if (!isRunning) return;
    const interval = setInterval(() => setLeft((seconds) => seconds - 1), 1000);
    return () => clearInterval(interval);
  }, [isRunning]);

  function toggle() {
    if (left === 0) setLeft(BAKING_SECONDS);
    setIsStarted(!isRunning);
  }

  return (
    <div className="flex items-center justify-between gap-4 border border-ink p-4">
      <div>
        <p className="text-sm text-muted italic">In the oven</p>
        <p
          role="timer"
          data-testid="timer"
          className="text-4xl tabular-nums"
        >{`${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`}</p>
      </div>
      <button
        type="button"
        data-testid="toggle-timer"
        onClick={toggle}
        className="bg-accent px-5 py-2.5 font-semibold text-on-accent hover:bg-ink"
      >
        {isRunning ? "Pause" : "Start"}
      </button>
    </div>
  );
}
