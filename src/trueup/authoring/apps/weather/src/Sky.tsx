export function Sky({ sky }: { sky: string }) {
  return (
    <svg aria-hidden="true" viewBox="0 0 64 64" className="w-full">
      {sky === "Sunny" ? (
        <>
          <circle cx="32" cy="32" r="15" className="fill-second" />
          <circle
            cx="32"
            cy="32"
            r="24"
            fill="none"
            strokeWidth="8"
            strokeDasharray="3 12.08"
            className="stroke-second"
          />
        </>
      ) : (
        <path d="M17 44a11 11 0 0 1 0-22 16 16 0 0 1 30 2 10 10 0 0 1 0 20z" className="fill-current opacity-45" />
      )}
      {sky === "Showers" && (
        <path d="M22 49l-3 8M34 49l-3 8M46 49l-3 8" strokeWidth="3" strokeLinecap="round" className="stroke-current" />
      )}
    </svg>
  );
}
