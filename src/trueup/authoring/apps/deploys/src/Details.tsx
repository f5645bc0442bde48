import type { Deploy } from "./deploys";

export function InspectButton({ deploy, onClick }: { deploy: Deploy; onClick: () => void }) {
  return (
    <button
      type="button"
      data-testid="inspect"
      aria-label={`Inspect ${deploy.id}`}
      onClick={onClick}
      className="rounded p-1.5 align-middle text-muted hover:bg-line hover:text-accent"
    >
      <svg aria-hidden="true" viewBox="0 0 16 16" className="size-4 fill-none stroke-current">
        <path d="M6 3l5 5-5 5" strokeWidth="1.5" />
      </svg>
    </button>
  );
}

export function Details({ deploy, onClose }: { deploy: Deploy; onClose: () => void }) {
  return (
    <div
      role="status"
      data-testid="details"
      className="sticky bottom-0 flex items-center justify-between gap-4 border-l-2 border-accent bg-raised p-4"
    >
      <div>
        <p className="font-display text-xs text-accent">
          {deploy.id} / {deploy.service} / {deploy.region}
        </p>
        <p className="mt-1 text-base">{deploy.change}</p>
      </div>
      <button
        type="button"
        data-testid="close-details"
        onClick={onClose}
        className="rounded-md border border-line px-3 py-2 hover:border-muted"
      >
        Close
      </button>
    </div>
  );
}
