import type { Deploy } from "./deploys";

const COLUMNS = ["id", "service", "status", "seconds"] as const;

export function ExportButton({ deploys }: { deploys: Deploy[] }) {
  function download() {
    const rows = [COLUMNS, ...deploys.map((deploy) => COLUMNS.map((column) => deploy[column]))];
    const link = document.createElement("a");
    link.href = `data:text/csv,${encodeURIComponent(rows.map((row) => row.join(",")).join("\n"))}`;
    link.download = "deploys.csv";
    link.click();
  }

  return (
    <button
      type="button"
      data-testid="export"
      onClick={download}
      className="rounded-md bg-accent px-3 py-2 font-semibold text-on-accent hover:bg-ink"
    >
      Export CSV
    </button>
  );
}
