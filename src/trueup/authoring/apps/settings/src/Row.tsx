import type { ReactNode } from "react";

type Props = { label: string; hint: string; testid?: string; children: ReactNode };

export function Row({ label, hint, testid, children }: Props) {
  return (
    <div data-testid={testid} className="grid items-center gap-3 border-b border-line p-6 sm:grid-cols-2">
      <div>
        <h2 className="font-bold">{label}</h2>
        <p className="mt-1 text-sm text-muted">{hint}</p>
      </div>
      <div>{children}</div>
    </div>
  );
}
