import type data from "./data.json";
import { Row } from "./Row";

export function Emails({ notices, onToggle }: { notices: typeof data.notices; onToggle: (name: string) => void }) {
  return (
    <>
      {notices.map(({ name, hint, on }) => (
        <Row key={name} testid="notice" label={name} hint={hint}>
          <input
            type="checkbox"
            data-testid="receive"
            aria-label={name}
            checked={on}
            onChange={() => onToggle(name)}
            className="size-6 accent-accent sm:float-right"
          />
        </Row>
      ))}
      <p data-testid="receiving" className="p-6 text-sm text-muted">
        You get {notices.filter((notice) => notice.on).length} of {notices.length} kinds of email.
      </p>
    </>
  );
}
